#pragma once

#include <QtGlobal>

#include <algorithm>
#include <limits>

namespace hilo {

/// The whole numbers from low() to high(), both included. Never empty.
class Range
{
public:
    /// Takes the two ends in either order.
    constexpr Range(int oneEnd, int otherEnd)
        : m_low(std::min(oneEnd, otherEnd)), m_high(std::max(oneEnd, otherEnd))
    {}

    /// Every 32-bit integer.
    [[nodiscard]] static constexpr Range widest()
    {
        return {std::numeric_limits<int>::min(), std::numeric_limits<int>::max()};
    }

    /// The smallest number.
    [[nodiscard]] constexpr int low() const { return m_low; }
    /// The largest number.
    [[nodiscard]] constexpr int high() const { return m_high; }

    /// How many numbers there are. Widened first: high - low overflows for the widest range.
    [[nodiscard]] constexpr qint64 size() const { return qint64{m_high} - m_low + 1; }

    /// The number that lies `offset` above low(). The offset must be less than size().
    [[nodiscard]] constexpr int at(qint64 offset) const { return static_cast<int>(m_low + offset); }
    /// How many numbers of the range lie below `number`: the inverse of at().
    [[nodiscard]] constexpr qint64 offsetOf(int number) const { return qint64{number} - m_low; }

    /// The middle number, or the lower of the two middle ones.
    [[nodiscard]] constexpr int middle() const { return at((size() - 1) / 2); }

    /// Whether `number` is one of the numbers.
    [[nodiscard]] constexpr bool contains(qint64 number) const
    {
        return m_low <= number && number <= m_high;
    }

    friend constexpr bool operator==(Range, Range) = default;

private:
    int m_low;
    int m_high;
};

} // namespace hilo
