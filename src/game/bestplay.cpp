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
    // With k guesses to go, each side must fit into k - 1 of them, and fill all of k - 2.
    const qint64 others = candidates.size() - 1;
    const qint64 most = (qint64{1} << (halvingBound(candidates.size()) - 1)) - 1;
    const qint64 fewest = std::max(most / 2, others - most);
    return {candidates.at(fewest), candidates.at(others - fewest)};
}

} // namespace hilo
