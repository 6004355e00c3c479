#pragma once

#include "game/range.h"

namespace hilo {

/// The generator that the documentation of java.util.Random specifies.
///
/// The distributions in <random> differ between standard libraries, so with them a seed would not
/// give the same secrets everywhere.
class JavaRandom
{
public:
    /// Each step turns the state into (state * multiplier + increment) mod 2^stateBits.
    static constexpr quint64 multiplier = 0x5DEECE66D;
    static constexpr quint64 increment = 11;
    static constexpr int stateBits = 48;

    /// Starts as `new java.util.Random(seed)` does.
    explicit JavaRandom(qint64 seed);

    /// Starts from the system's entropy.
    [[nodiscard]] static JavaRandom unpredictable();

    /// Draws a number from `range`, each with the same chance.
    ///
    /// Up to 2^31 - 1 numbers this is Java's `low + nextInt(size)`. For more, it takes 32 bits at a
    /// time until they are less than the size, and adds them to `low`. Seeds depend on both.
    int operator()(Range range);

    /// The generator's whole memory.
    [[nodiscard]] quint64 state() const { return m_state; }

private:
    qint64 nextBits(int count);
    qint64 nextBelow(qint64 bound);

    quint64 m_state;
};

} // namespace hilo
