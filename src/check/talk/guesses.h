#pragma once

#include "check/settings.h"
#include "check/talk/talk.h"
#include "game/round.h"

namespace hilo::check {

/// A guessing program's search for one secret.
struct Hunt
{
    /// How it ended.
    enum class End { Found, OutOfRange, Repeats, Wanders, Quits, Broke, Unread };

    End end = End::Unread;
    int secret = 0;
    int guesses = 0;
    qint64 lastGuess = 0;
    State state = State::Waiting;
    Transcript transcript = {};
};

/// Keeps the secret for a program that guesses, and answers it.
class Keeper
{
public:
    /// A keeper for `range` that answers in those words.
    Keeper(Range range, Answers answers) : m_range(range), m_answers(std::move(answers)) {}

    /// Finds out which of the numbers in a turn is the guess. False if the program repeats itself
    /// whatever it is told, in words which suggest that it wants other answers.
    [[nodiscard]] bool calibrate(Program &program, const Manners &manners);
    /// The guess in a turn, if it has one.
    [[nodiscard]] std::optional<qint64> guessIn(const QString &text) const;
    /// Answers guesses until one is right, and leaves that one unanswered. With no `secret` it
    /// answers as the dodger does, and the hunt's secret is one that was still possible.
    [[nodiscard]] Hunt host(Talk &talk, std::optional<int> secret) const;

private:
    Range m_range;
    Answers m_answers;
    qsizetype m_trailing = 0; ///< How many numbers follow the guess.
};

} // namespace hilo::check
