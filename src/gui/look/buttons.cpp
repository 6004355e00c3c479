#include "gui/look/buttons.h"

#include "gui/look/badge.h"

#include <QStyleOption>

namespace hilo {

namespace {

void drawDeleteSign(const Canvas &canvas, QPointF centre, const QColor &colour)
{
    QPainter &painter = canvas.painter();
    painter.translate(centre);
    painter.scale(canvas.em() / 16, canvas.em() / 16);
    painter.setPen(QPen(colour, 1.4, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    painter.setBrush(Qt::NoBrush);
    painter.drawPolygon(QPolygonF{{-8.5, 0}, {-3.5, -5.5}, {8, -5.5}, {8, 5.5}, {-3.5, 5.5}});
    painter.drawLines(QList<QLineF>{{-0.3, -2.2, 4.1, 2.2}, {-0.3, 2.2, 4.1, -2.2}});
}

void drawLabel(const Canvas &canvas, QRectF words, const QString &text, const QColor &colour,
               const QWidget &widget)
{
    const qreal em = canvas.em();
    const bool leading = widget.property("leading").toBool();
    const int align = (leading ? Qt::AlignLeft : Qt::AlignHCenter) | Qt::TextShowMnemonic;
    if (leading)
        words.adjust(0.35 * em, 0, -0.1 * em, 0);

    const QString remark = widget.property("remark").toString();
    if (remark.isEmpty()) {
        const int wrap = widget.property("wraps").toBool() ? Qt::TextWordWrap : 0;
        canvas.text(words, align | Qt::AlignVCenter | wrap, text,
                    {colour, 1, widget.font().weight()});
        return;
    }
    const qreal split = words.center().y() + 0.1 * em;
    canvas.text({words.topLeft(), QPointF(words.right(), split)}, align | Qt::AlignBottom, text,
                {colour, 1, QFont::Bold});
    canvas.text({QPointF(words.left(), split), words.bottomRight()}, align | Qt::AlignTop, remark,
                widget.property("tone").isValid() ? Lettering{canvas.theme().text()}
                                                  : Lettering{canvas.theme().quietText(), 0.85});
}

} // namespace

void drawButton(const QStyleOptionButton &option, QPainter &painter, const QWidget &widget)
{
    painter.save();
    const Canvas canvas(painter, widget);
    const Theme &theme = canvas.theme();
    const qreal em = canvas.em();
    const auto is = [&option](QStyle::StateFlag flag) { return option.state.testFlag(flag); };
    const bool enabled = is(QStyle::State_Enabled);
    const bool touched = (is(QStyle::State_Sunken) || is(QStyle::State_MouseOver))
                         && !widget.property("discreet").toBool();
    const bool primary = enabled && option.features.testFlag(QStyleOptionButton::DefaultButton);
    const bool flat = option.features.testFlag(QStyleOptionButton::Flat);
    const bool toned = widget.property("tone").isValid() && enabled;
    const Tone tone = toned ? widget.property("tone").value<Tone>() : Tone::Neutral;
    const QColor ink = theme.ink(tone);
    const bool marked = (is(QStyle::State_On) && !flat) || toned;

    QColor fill = marked || touched ? theme.tint(tone) : theme.card();
    QColor label = marked || flat ? ink : theme.text();
    if (primary) {
        fill = touched ? mix(ink, theme.text(), 0.25F) : ink;
        label = theme.card();
    } else if (!enabled) {
        fill = theme.window();
        label = mix(theme.text(), theme.window(), 0.55F);
    }

    const QRectF face = faceOf(option);
    const int room = ringRoom(option);
    const qreal radius = 0.45 * em;
    if (!flat || marked || touched)
        canvas.box(face, radius, fill);
    if (marked)
        canvas.outline(face, radius, ink, room - 1);
    else if (!primary && !flat)
        canvas.outline(face, radius, theme.line());
    if (is(QStyle::State_HasFocus))
        canvas.outline(option.rect, radius + room, theme.text(), room - 1);

    QRectF words =
        face.adjusted(room, 0, -room, 0).translated(0, touched && is(QStyle::State_Sunken) ? 1 : 0);
    if (toned) {
        const qreal side = 1.7 * em;
        drawBadge(canvas, {words.center().x() - side / 2, words.top() + side / 4, side, side},
                  tone);
        words.setTop(words.top() + 1.15 * side);
    }
    if (widget.property("opens").toBool()) {
        const QRectF arrow(words.right() - 1.2 * em, words.top(), 1.2 * em, words.height());
        drawChevron(canvas, canvas.mirrored(arrow), 0.27 * em, theme.quietText());
        words = canvas.mirrored(words.adjusted(0, 0, -1.1 * em, 0));
    }
    if (option.text.isEmpty() && widget.property("key").toBool())
        drawDeleteSign(canvas, words.center(), label);
    else
        drawLabel(canvas, words, option.text, label, widget);
    painter.restore();
}

QSize buttonSize(const QStyleOption &option, QSize contents, const QWidget &widget)
{
    const int em = option.fontMetrics.height();
    if (widget.property("key").toBool())
        return QSize(em, em) * 2.05;
    const int ring = 2 * ringRoom(option);
    QSize size(std::max(contents.width() + em * 5 / 4, 4 * em), contents.height() + em * 3 / 4);
    if (widget.property("remark").isValid())
        size.rheight() += em;
    if (widget.property("tone").isValid())
        size.rheight() += 2 * em;
    return size + QSize(ring, ring);
}

int ringRoom(const QStyleOption &option)
{
    return 2 + option.fontMetrics.height() / 12;
}

QRectF faceOf(const QStyleOption &option)
{
    const int room = ringRoom(option);
    return option.rect.adjusted(room, room, -room, -room);
}

void drawChevron(const Canvas &canvas, const QRectF &area, qreal reach, const QColor &colour)
{
    const QPointF centre = area.center();
    canvas.painter().setPen(
        QPen(colour, qAbs(reach) / 2.5, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
    canvas.painter().drawPolyline(QPolygonF{centre + QPointF(-reach, -reach / 2),
                                            centre + QPointF(0, reach / 2),
                                            centre + QPointF(reach, -reach / 2)});
}

} // namespace hilo
