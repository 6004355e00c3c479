#include "gui/controls/stars.h"

#include "game/bestplay.h"

#include <cmath>
#include <numbers>

namespace hilo {

namespace {

constexpr QRgb gold = 0xf5bb2b;

QPolygonF starAt(QPointF centre, qreal radius)
{
    QPolygonF star;
    for (int corner = 0; corner < 10; ++corner) {
        const qreal angle = corner * std::numbers::pi / 5;
        const qreal reach = corner % 2 == 0 ? radius : 0.5 * radius;
        star << centre + reach * QPointF(std::sin(angle), -std::cos(angle));
    }
    return star;
}

} // namespace

Stars::Stars(QWidget *parent) : Figure({8.4, 3.2}, parent)
{
    m_filled.setStartValue(0.0);
    connect(&m_filled, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void Stars::award(int count)
{
    m_count = count;
    describe(tr("%1 of %2 stars").arg(count).arg(mostStars));
    m_filled.stop();
    m_filled.setEndValue(qreal(count));
    m_filled.setDuration(250 * count);
    m_filled.start();
}

void Stars::draw(const Canvas &canvas) const
{
    QPainter &painter = canvas.painter();
    const qreal step = qreal(width()) / mostStars;
    const qreal radius = 0.45 * step;
    for (int star = 0; star < mostStars; ++star) {
        const QPointF centre =
            canvas.mirrored({star * step, 0, step, height() + radius / 6}).center();
        const qreal share = std::clamp(m_filled.currentValue().toReal() - star, 0.0, 1.0);
        const qreal grown = QEasingCurve(QEasingCurve::OutBack).valueForProgress(share);
        QPen pen(canvas.theme().line(), radius / 12, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin);
        painter.setPen(pen);
        painter.setBrush(Qt::NoBrush);
        painter.drawPolygon(starAt(centre, 0.8 * radius));
        if (star < m_count && share > 0) {
            pen.setColor(mix(gold, Qt::black, 0.25F));
            painter.setPen(pen);
            painter.setBrush(QColor(gold));
            painter.drawPolygon(starAt(centre, grown * radius));
        }
    }
}

} // namespace hilo
