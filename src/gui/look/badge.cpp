#include "gui/look/badge.h"

#include <QMap>
#include <QPainterPath>

#include <cmath>
#include <numbers>

namespace hilo {

namespace {

// The signs are strokes within a circle of radius 10 around the origin. They are not letters,
// because a font may lack them, and looking for one that has them slows the start.
QPainterPath signOf(Tone tone)
{
    QPainterPath path;
    const auto stroke = [&path](const QPolygonF &points) { path.addPolygon(points); };
    const auto dot = [&stroke] { stroke({{0, 5}, {0, 5.1}}); };
    switch (tone) {
    case Tone::Low:
    case Tone::High: {
        const qreal tip = tone == Tone::Low ? -5 : 5;
        stroke({{0, -tip}, {0, tip}});
        stroke({{-4.4, tip / 8}, {0, tip}, {4.4, tip / 8}});
        break;
    }
    case Tone::Correct:
        stroke({{-4.6, 0.4}, {-1.4, 3.6}, {4.6, -3.2}});
        break;
    case Tone::Error:
        stroke({{0, -5}, {0, 1}});
        dot();
        break;
    case Tone::Advice: {
        QPolygonF star;
        for (int point = 0; point <= 5; ++point) {
            const qreal angle = point * 0.8 * std::numbers::pi;
            star << 5 * QPointF(std::sin(angle), -std::cos(angle));
        }
        stroke(star);
        break;
    }
    case Tone::Info:
        stroke({{0, -5.1}, {0, -5}});
        stroke({{0, -1}, {0, 5}});
        break;
    case Tone::Neutral:
        path.moveTo(-3, -2.8);
        path.cubicTo(-2.8, -6.4, 3.2, -6.4, 3.1, -2.8);
        path.cubicTo(3, -0.6, 0, -0.8, 0, 1.4);
        dot();
        break;
    }
    return path;
}

} // namespace

void drawSign(const Canvas &canvas, const QRectF &square, Tone tone, const QColor &colour)
{
    QPainter &painter = canvas.painter();
    painter.save();
    painter.translate(square.center());
    painter.scale(square.width() / 20, square.height() / 20);
    painter.strokePath(signOf(tone), QPen(colour, 2.3, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.restore();
}

void drawBadge(const Canvas &canvas, const QRectF &square, Tone tone)
{
    canvas.box(square, square.width(), canvas.theme().ink(tone));
    drawSign(canvas, square, tone, canvas.theme().card());
}

Badge::Badge(QWidget *parent) : Figure({3, 3}, parent)
{
    setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    setTone(Tone::Neutral);
}

void Badge::setTone(Tone tone)
{
    m_tone = tone;
    const QMap<Tone, QString> names{
        {Tone::Neutral, tr("Question mark")},  {Tone::Low, tr("Arrow up")},
        {Tone::High, tr("Arrow down")},        {Tone::Correct, tr("Tick")},
        {Tone::Error, tr("Exclamation mark")}, {Tone::Advice, tr("Star")},
        {Tone::Info, tr("Information")}};
    describe(names[tone]);
}

void Badge::draw(const Canvas &canvas) const
{
    drawBadge(canvas, rect(), m_tone);
}

} // namespace hilo
