#include "gui/look/dodgerface.h"

#include <QPainterPath>

namespace hilo {

namespace {

// Like the signs, the dodger is drawn within 10 units of the origin.
QPainterPath sheet()
{
    QPainterPath path({-8, 8});
    path.lineTo(-8, -1);
    path.arcTo(-8, -9, 16, 16, 180, -180);
    path.lineTo(8, 8);
    for (const qreal right : {8.0, 8.0 - 16.0 / 3, 8.0 - 32.0 / 3})
        path.cubicTo(right - 1.3, 10, right - 4, 10, right - 16.0 / 3, 8);
    path.closeSubpath();
    return path;
}

void drawFace(QPainter &painter, const Pose &pose)
{
    const QColor pupil(0x241a5c);
    painter.setPen(Qt::NoPen);
    for (const qreal x : {-3.2, 3.2}) {
        painter.setBrush(Qt::white);
        painter.drawEllipse(QPointF(x, -1.6), 2.5, 2.9);
        painter.setBrush(pupil);
        painter.drawEllipse(QPointF(x, -1.6) + (pose.caught ? QPointF() : 1.2 * pose.heading), 1.25,
                            1.25);
    }
    painter.setBrush(Qt::white);
    if (pose.caught || pose.speed > 0)
        painter.drawEllipse(QPointF(0, 4.6), 1.3, 1.6);
    else
        painter.drawChord(QRectF(-2.6, 0.8, 5.2, 5), 0, -180 * 16);
}

void drawCage(QPainter &painter, const QColor &colour)
{
    painter.setPen(QPen(colour, 0.8, Qt::SolidLine, Qt::RoundCap));
    painter.setBrush(Qt::NoBrush);
    painter.drawRoundedRect(QRectF(-9.6, -9.6, 19.2, 19.2), 3, 3);
    for (const qreal x : {-5.4, 0.0, 5.4})
        painter.drawLine(QLineF(x, -9.6, x, 9.6));
}

} // namespace

void drawDodger(const Canvas &canvas, const QRectF &square, const Pose &pose)
{
    QPainter &painter = canvas.painter();
    painter.save();
    painter.translate(square.center());
    painter.scale(square.width() / 20, square.height() / 20);

    painter.save();
    painter.rotate(20 * pose.speed * pose.heading.x());
    const qreal stretch = 0.2 * pose.speed * qAbs(pose.heading.y());
    const qreal size = pose.caught ? 0.85 : 1;
    painter.scale(size - stretch, size + stretch);
    painter.fillPath(sheet(), QColor(0x7a5fe8)); // The same on light and dark, as a face should be.
    drawFace(painter, pose);
    painter.restore();

    if (pose.caught)
        drawCage(painter, canvas.theme().text());
    painter.restore();
}

} // namespace hilo
