#pragma once

#include "game/deal.h"
#include "game/numberparser.h"

#include <QObject>

#include <functional>

namespace hilo {

/// Picks a secret from a range. A JavaRandom is one; a test can pass a lambda.
using SecretSource = std::function<int(Range)>;

/// The game in which the player guesses. It owns the round, and nothing else changes it.
///
/// The state is complete before the first signal goes out. A guess emits hintGiven(), then
/// countsChanged(), then roundEnded() if it won.
class GameModel : public QObject
{
    Q_OBJECT

public:
    /// A model that takes no guess until startRound() is called.
    explicit GameModel(SecretSource secrets, QObject *parent = nullptr);

    /// The current round, or the one that has just ended.
    [[nodiscard]] const Round &round() const { return m_round; }
    /// Whether a round has started and not yet ended.
    [[nodiscard]] bool isPlaying() const { return m_gamesPlayed > 0 && !m_round.isOver(); }
    /// Who answers the guesses of this round.
    [[nodiscard]] Opponent opponent() const { return m_deal.opponent(); }
    /// How many rounds this model has started.
    [[nodiscard]] int gamesPlayed() const { return m_gamesPlayed; }
    /// What the secret can be, for all that the player may know. A round's end reveals it.
    [[nodiscard]] Range solution() const;
    /// The round's rules and secret. This is for saving it, and nothing should show it.
    [[nodiscard]] const Deal &deal() const { return m_deal; }
    /// Takes the next secret from the source without starting a round, as for a game code.
    [[nodiscard]] int drawSecret(Range range) { return m_secrets(range); }

    /// Starts a round with the next secret from the source, or against the dodger.
    void startRound(const Rules &rules, Opponent opponent = Opponent::Secret);
    /// Starts a given round, with `guesses` already made. Changes nothing and returns false if they
    /// could not have been played, or have won.
    bool startRound(const Deal &deal, const QList<int> &guesses = {});
    /// Plays a typed line: a guess, the number that gives up, or something to reject.
    void submit(const QString &text, const QLocale &locale = QLocale());
    /// Answers a guess, or rejects it if it is out of range.
    void guess(int number);
    /// Ends the round without a win. It does not count as a guess.
    void giveUp();
    /// Asks which guesses are best now. The answer comes as adviceGiven().
    void requestAdvice();

signals:
    /// There is a new round(), with moves if it is resumed. countsChanged() and
    /// gamesPlayedChanged() follow.
    void roundStarted();
    /// A guess counted, and this is its answer.
    void hintGiven(int guess, hilo::Hint hint);
    /// Input was refused, and nothing changed.
    void guessRejected(hilo::Rejection reason);
    /// A guess counted, or a round started.
    void countsChanged(hilo::Counts counts);
    /// The round was won or given up.
    void roundEnded(hilo::Outcome outcome);
    /// The player asked for help, and these are the best guesses.
    void adviceGiven(hilo::Range best);
    /// Another round started.
    void gamesPlayedChanged(int count);

private:
    SecretSource m_secrets;
    Deal m_deal{Rules(), 0};
    Round m_round;
    int m_gamesPlayed = 0;
};

} // namespace hilo
