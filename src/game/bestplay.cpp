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

} // namespace hilo
