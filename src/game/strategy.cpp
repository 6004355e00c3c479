#include "game/strategy.h"

#include <vector>

namespace hilo {

namespace {

int plannedGuess(Strategy strategy, Range candidates)
{
    return strategy == Strategy::Halving ? candidates.middle() : candidates.low();
}

/// Follows a plan down both wrong answers to every guess. Each guess is correct for one secret, so
/// this plays all the secrets, and makes the guesses that their rounds share only once.
Effort plannedEffort(Strategy strategy, Range range)
{
    qint64 total = 0;
    qint64 worst = 0;
    std::vector<std::pair<Range, qint64>> pending{{range, 1}};
    while (!pending.empty()) {
        const auto [candidates, turn] = pending.back();
        pending.pop_back();
        total += turn;
        worst = std::max(worst, turn);
        for (const Hint hint : {Hint::TooLow, Hint::TooHigh}) {
            if (const auto left = narrow(candidates, {plannedGuess(strategy, candidates), hint}))
                pending.emplace_back(*left, turn + 1);
        }
    }
    return {static_cast<double>(total) / static_cast<double>(range.size()), worst};
}

/// A random guess among n numbers is as likely to leave 0 below it as 1, 2, ... or n - 1, and the
/// same above. So the total for n is n, plus twice the average of the totals for fewer numbers.
Effort randomEffort(qint64 count)
{
    double total = 0;
    double totalsSoFar = 0;
    for (qint64 size = 1; size <= count; ++size) {
        total = static_cast<double>(size) + 2 * totalsSoFar / static_cast<double>(size);
        totalsSoFar += total;
    }
    // With the worst luck it rules out one number at a time.
    return {total / static_cast<double>(count), count};
}

} // namespace

Effort effortOf(Strategy strategy, Range range)
{
    return strategy == Strategy::Random ? randomEffort(range.size())
                                        : plannedEffort(strategy, range);
}

Race::Race(const Rules &rules, int secret, JavaRandom random) : m_secret(secret), m_random(random)
{
    for (const Strategy strategy : strategies)
        m_rounds.insert(strategy, Round(rules));
}

const Round &Race::round(Strategy strategy) const
{
    return *m_rounds.constFind(strategy);
}

bool Race::isOver() const
{
    return std::ranges::all_of(m_rounds, &Round::isOver);
}

QList<Strategy> Race::winners() const
{
    const int fewest =
        std::ranges::min(m_rounds, {}, [](const Round &each) { return each.counts().total; })
            .counts()
            .total;
    QList<Strategy> found;
    for (const Strategy strategy : strategies) {
        if (round(strategy).isOver() && round(strategy).counts().total == fewest)
            found << strategy;
    }
    return found;
}

void Race::step()
{
    for (const Strategy strategy : strategies) {
        Round &round = m_rounds[strategy];
        if (round.isOver())
            continue;
        const int guess = strategy == Strategy::Random ? m_random(round.candidates())
                                                       : plannedGuess(strategy, round.candidates());
        round.record({guess, compare(guess, m_secret)});
    }
}

Tally raceEverySecret(const Rules &rules, JavaRandom &random)
{
    Tally tally;
    for (qint64 offset = 0; offset < rules.range().size(); ++offset) {
        Race race(rules, rules.range().at(offset), JavaRandom(random(Range::widest())));
        while (race.winners().isEmpty())
            race.step();
        ++(race.winners().size() == 1 ? tally.wins[race.winners().first()] : tally.ties);
    }
    return tally;
}

} // namespace hilo
