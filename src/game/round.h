#pragma once

#include "game/rules.h"

#include <QList>

#include <optional>

namespace hilo {

/// The answer to a guess.
enum class Hint { TooLow, TooHigh, Correct };

/// Where a round stands.
enum class Outcome { Unfinished, Won, GaveUp };

/// A guess and its answer.
struct Move
{
    int guess = 0;
    Hint hint = Hint::Correct;

    friend bool operator==(Move, Move) = default;
};

/// How many guesses have counted. The total includes a correct guess.
struct Counts
{
    int total = 0;
    int tooLow = 0;
    int tooHigh = 0;

    friend bool operator==(Counts, Counts) = default;
};

/// The truthful answer to `guess`.
[[nodiscard]] Hint compare(int guess, int secret);

/// What is left of `candidates` after `move`, or nothing if the move contradicts them.
[[nodiscard]] std::optional<Range> narrow(Range candidates, Move move);

/// What a player can know about one round: the rules and the moves so far.
///
/// The secret is not in here, so nothing that draws a Round can give it away.
class Round
{
public:
    /// A round with no moves yet.
    explicit Round(const Rules &rules = Rules());

    /// The game that is being played.
    [[nodiscard]] const Rules &rules() const { return m_rules; }
    /// Every guess that counted, oldest first.
    [[nodiscard]] const QList<Move> &moves() const { return m_moves; }
    /// The moves, counted by their hints.
    [[nodiscard]] Counts counts() const { return m_counts; }
    /// The numbers that the hints so far have not ruled out.
    [[nodiscard]] Range candidates() const { return m_candidates; }
    /// Whether, and how, the round has ended.
    [[nodiscard]] Outcome outcome() const { return m_outcome; }
    /// Whether the round was won or given up.
    [[nodiscard]] bool isOver() const { return m_outcome != Outcome::Unfinished; }

    /// Adds a move. Changes nothing and returns false if the round is over, the guess is out of
    /// range, or the hint would leave no number.
    bool record(Move move);
    /// Ends the round without a win, unless it is over already.
    void giveUp();

private:
    Rules m_rules;
    QList<Move> m_moves;
    // These follow from the moves. They are kept so that a guess costs the same in a long round.
    Counts m_counts;
    Range m_candidates;
    Outcome m_outcome = Outcome::Unfinished;
};

} // namespace hilo
