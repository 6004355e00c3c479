#include "game/javarandom.h"

#include <QRandomGenerator>

#include <bit>

namespace hilo {

namespace {
constexpr quint64 stateMask = (quint64{1} << JavaRandom::stateBits) - 1;
constexpr qint64 twoToThe31 = qint64{1} << 31;
} // namespace

JavaRandom::JavaRandom(qint64 seed) : m_state((static_cast<quint64>(seed) ^ multiplier) & stateMask)
{}

JavaRandom JavaRandom::unpredictable()
{
    return JavaRandom(static_cast<qint64>(QRandomGenerator::system()->generate64()));
}

int JavaRandom::operator()(Range range)
{
    return range.at(nextBelow(range.size()));
}

qint64 JavaRandom::nextBits(int count)
{
    m_state = (m_state * multiplier + increment) & stateMask;
    // The top bits, because the bottom ones repeat in short cycles.
    return static_cast<qint64>(m_state >> (stateBits - count));
}

qint64 JavaRandom::nextBelow(qint64 bound)
{
    const bool beyondJava = bound >= twoToThe31;
    if (!beyondJava && std::has_single_bit(static_cast<quint64>(bound)))
        return (bound * nextBits(31)) >> 31;

    // A draw past the last whole multiple of the bound would favour small results: draw again.
    const int bits = beyondJava ? 32 : 31;
    const qint64 limit = beyondJava ? bound : twoToThe31 - twoToThe31 % bound;
    qint64 draw = nextBits(bits);
    while (draw >= limit)
        draw = nextBits(bits);
    return draw % bound;
}

} // namespace hilo
