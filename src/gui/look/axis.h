#pragma once

#include "game/range.h"

#include <QRectF>

namespace hilo {

/// Lays a range of numbers across a rectangle, in cells of equal width.
class Axis
{
public:
    /// `range` fills `rect` from left to right.
    Axis(Range range, const QRectF &rect) : m_range(range), m_rect(rect) {}

    /// The middle of a number's cell.
    [[nodiscard]] qreal centre(int number) const { return span({number, number}).center().x(); }

    /// The number whose cell is nearest to `x`.
    [[nodiscard]] int numberAt(qreal x) const
    {
        const qreal cells = (x - m_rect.left()) / m_rect.width() * qreal(m_range.size());
        return m_range.at(std::clamp(static_cast<qint64>(cells), qint64{0}, m_range.size() - 1));
    }

    /// The cells of `part`, widened to `leastWidth` so that they cannot vanish.
    [[nodiscard]] QRectF span(Range part, qreal leastWidth = 0) const
    {
        const qreal cell = m_rect.width() / qreal(m_range.size());
        const qreal exact = cell * qreal(part.size());
        const qreal width = std::max(exact, leastWidth);
        const qreal left = cell * qreal(m_range.offsetOf(part.low())) - (width - exact) / 2;
        return {m_rect.left() + std::max(0.0, std::min(left, m_rect.width() - width)), m_rect.top(),
                width, m_rect.height()};
    }

private:
    Range m_range;
    QRectF m_rect;
};

} // namespace hilo
