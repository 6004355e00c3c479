#include "game/bestplay.h"

#include <bit>

namespace hilo {

int halvingBound(qint64 count)
{
    return static_cast<int>(std::bit_width(static_cast<quint64>(count)));
}

qint64 totalGuesses(qint64 count)
{
    const int bound = halvingBound(count);
    return (count + 1) * bound - (qint64{1} << bound) + 1;
}

double par(qint64 count)
{
    return count == 0 ? 0 : static_cast<double>(totalGuesses(count)) / static_cast<double>(count);
}

Range bestGuesses(Range candidates)
{
    return bestGuesses(candidates, Opponent::Secret);
}

double par(qint64 count, Opponent opponent)
{
    return opponent == Opponent::Dodger ? halvingBound(count) : par(count);
}

Range bestGuesses(Range candidates, Opponent opponent)
{
    // With k guesses to go, each side must fit into k - 1 of them. For the best mean, it must also
    // fill all of k - 2.
    const qint64 others = candidates.size() - 1;
    const qint64 most = (qint64{1} << (halvingBound(candidates.size()) - 1)) - 1;
    const qint64 fewest = std::max(opponent == Opponent::Secret ? most / 2 : 0, others - most);
    return {candidates.at(fewest), candidates.at(others - fewest)};
}

int starsFor(const Round &round)
{
    if (round.outcome() != Outcome::Won)
        return 0;
    const int over = round.counts().total - halvingBound(round.rules().range().size());
    if (over <= 0)
        return mostStars;
    return over <= 3 ? 2 : 1;
}

} // namespace hilo
