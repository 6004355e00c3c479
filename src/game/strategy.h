#pragma once

#include "game/javarandom.h"
#include "game/round.h"

#include <QMap>

#include <array>

namespace hilo {

/// A plan for choosing guesses among the candidates.
enum class Strategy { Halving, Random, CountingUp };

/// All of them, in the order in which they are shown.
inline constexpr std::array strategies{Strategy::Halving, Strategy::Random, Strategy::CountingUp};

/// How many guesses a strategy needs over all the secrets of a range.
struct Effort
{
    double mean = 0;
    qint64 worst = 0;
};

/// The exact effort of a strategy. It takes time in proportion to the size of the range.
[[nodiscard]] Effort effortOf(Strategy strategy, Range range);

/// All the strategies on one secret, a guess at a time.
class Race
{
public:
    /// A race for `secret`, which must be in range. `random` serves Strategy::Random.
    Race(const Rules &rules, int secret, JavaRandom random);

    /// The number that they are looking for.
    [[nodiscard]] int secret() const { return m_secret; }
    /// How far a strategy has come.
    [[nodiscard]] const Round &round(Strategy strategy) const;
    /// Whether all have found it.
    [[nodiscard]] bool isOver() const;

    /// Those that found it first: none until one has, and several after a tie.
    [[nodiscard]] QList<Strategy> winners() const;

    /// Lets each strategy that is still looking make one guess.
    void step();

private:
    int m_secret;
    JavaRandom m_random;
    QMap<Strategy, Round> m_rounds;
};

/// How many races each strategy has won outright, and how many were ties.
struct Tally
{
    QMap<Strategy, int> wins;
    int ties = 0;
};

/// Runs one race for every secret of the game. `random` serves Strategy::Random.
[[nodiscard]] Tally raceEverySecret(const Rules &rules, JavaRandom &random);

} // namespace hilo
