#pragma once

#include "game/round.h"

#include <QObject>

namespace hilo {

/// An answer that would leave no number, and what it conflicts with.
struct Conflict
{
    Move refused;
    std::optional<Move> earlier; ///< Empty if it conflicts with an end of the range.
};

/// The game in which the player thinks of a number, and HiLo finds it by halving.
class ReverseModel : public QObject
{
    Q_OBJECT

public:
    using QObject::QObject;

    /// HiLo's guesses so far, with the player's answers.
    [[nodiscard]] const Round &round() const { return m_round; }
    /// Whether a round has started and not yet ended.
    [[nodiscard]] bool isPlaying() const { return m_gamesPlayed > 0 && !m_round.isOver(); }
    /// How many rounds this model has started.
    [[nodiscard]] int gamesPlayed() const { return m_gamesPlayed; }
    /// The guess that waits for an answer.
    [[nodiscard]] int guess() const { return m_round.candidates().middle(); }

    /// Starts a round.
    void startRound(const Rules &rules);
    /// Takes the player's answer to guess(), unless it would leave no number.
    void answer(Hint hint);
    /// Takes back the last answer. Returns false if there is none, or the round is over.
    bool undo();
    /// Takes back Correct: the earlier answers are replayed as the same game, and guessMade() asks
    /// again. Returns false unless the number has just been found.
    bool takeBackCorrect();

signals:
    /// There is a new round(). guessMade() follows.
    void roundStarted();
    /// HiLo asks about this number.
    void guessMade(int guess);
    /// An answer was refused, and nothing changed.
    void answerRefused(const hilo::Conflict &conflict);
    /// HiLo has found the number.
    void roundEnded();

private:
    void replayAllButLast();

    Round m_round;
    int m_gamesPlayed = 0;
};

} // namespace hilo
