#include "gui/play/linepicture.h"

#include "gui/controls/phrases.h"

#include <QSet>

#include <cmath>

namespace hilo {

namespace {

constexpr qreal tileTextSize = 1.15;

/// A rectangle around `x`, moved as far as it must be to stay within the picture.
QRectF labelAt(const Canvas &canvas, qreal x, qreal top, QSizeF size)
{
    const qreal last = canvas.painter().window().width() - size.width();
    return {QPointF(std::max(0.0, std::min(x - size.width() / 2, last)), top), size};
}

void drawGuesses(const Canvas &canvas, const Round &round, const QRectF &track)
{
    const qreal em = canvas.em();
    const Axis axis(round.rules().range(), track);
    const qreal pin = 0.3 * em;
    QSet<int> covered;
    QList<QRectF> labels;

    // Newest first: where guesses crowd, the older ones give way.
    for (auto move = round.moves().crbegin(); move != round.moves().crend(); ++move) {
        const qreal x = axis.centre(move->guess);
        const int place = qRound(x / pin);
        if (covered.contains(place))
            continue;
        covered.unite({place - 1, place, place + 1});

        const Lettering lettering{canvas.theme().ink(toneOf(move->hint)), 1, QFont::Bold};
        canvas.painter().setPen(Qt::NoPen);
        canvas.painter().setBrush(lettering.colour);
        const qreal head = track.top() - 2 * pin;
        canvas.painter().drawPolygon(QPolygonF{{x - pin, head}, {x + pin, head}, {x, track.top()}});

        const QString number = Phrases::number(move->guess);
        const QRectF label = labelAt(canvas, x, head - 1.2 * em,
                                     {canvas.widthOf(number, lettering) + pin, 1.2 * em});
        if (std::ranges::none_of(labels,
                                 [&](const QRectF &other) { return other.intersects(label); })) {
            canvas.text(label, Qt::AlignCenter, number, lettering);
            labels.append(label);
        }
    }
}

void drawTiles(const Canvas &canvas, Range left, const QRectF &lens, const QColor &ink)
{
    const qreal em = canvas.em();
    const Axis axis(left, lens);
    for (qint64 offset = 0; offset < left.size(); ++offset) {
        const int number = left.at(offset);
        const qreal gap = left.size() > 1 ? 0.1 * em : 0;
        const QRectF tile = axis.span({number, number}).adjusted(gap, 0, -gap, 0);
        canvas.box(tile, 0.4 * em, ink);
        canvas.text(tile, Qt::AlignCenter, Phrases::number(number),
                    {canvas.theme().card(), left.size() > 1 ? tileTextSize : 1.5, QFont::Bold});
    }
}

void drawBand(const Canvas &canvas, Range left, const QRectF &lens, const QColor &ink)
{
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    canvas.box(lens, 0.4 * em, ink);

    // A ruler's ticks: one for each number, or for each ten, or each hundred, as they fit.
    const Axis axis(left, lens);
    qint64 step = 1;
    while (qreal(left.size()) / qreal(step) > lens.width() / (0.22 * em))
        step *= 10;
    canvas.painter().setPen(QPen(mix(ink, theme.card(), 0.5F), em / 16));
    for (qint64 number = left.low() / step * step; number <= left.high(); number += step) {
        const qreal x = left.contains(number) ? axis.centre(static_cast<int>(number)) : 0;
        const qreal length = (number % (10 * step) == 0 ? 0.24 : 0.12) * lens.height();
        if (x > lens.left() + 0.3 * em && x < lens.right() - 0.3 * em)
            canvas.painter().drawLine(QLineF(x, lens.bottom() - length, x, lens.bottom() - 1));
    }

    const QRectF inside = lens.adjusted(0.6 * em, 0, -0.6 * em, -0.1 * lens.height());
    const qreal half = inside.width() / 2 + 0.5 * em;
    const Lettering lettering{theme.card(), 1.4, QFont::Bold};
    canvas.text(inside.adjusted(0, 0, -half, 0), Qt::AlignLeft | Qt::AlignVCenter,
                Phrases::number(left.low()), lettering);
    canvas.text(inside.adjusted(half, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter,
                Phrases::number(left.high()), lettering);
}

void drawPlate(const Canvas &canvas, const QRectF &rect, Tone tone)
{
    canvas.box(rect, 0.3 * canvas.em(), canvas.theme().tint(tone));
    canvas.outline(rect, 0.3 * canvas.em(), canvas.theme().ink(tone), canvas.em() / 10);
}

void drawTag(const Canvas &canvas, const QString &text, QPointF centre, Tone tone, qreal size)
{
    const Lettering lettering{canvas.theme().ink(tone), size, QFont::Bold};
    const QSizeF room(canvas.widthOf(text, lettering) + canvas.em(), 1.35 * size * canvas.em());
    const QRectF label = labelAt(canvas, centre.x(), centre.y() - room.height() / 2, room);
    drawPlate(canvas, label, tone);
    canvas.text(label, Qt::AlignCenter, text, lettering);
}

} // namespace

LinePicture::Places LinePicture::draw(const Canvas &whole, QSizeF size) const
{
    const Canvas canvas = whole.fitted(7.8, size.height());
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    const Range range = round.rules().range();
    const QColor ink = theme.ink(round.outcome() == Outcome::Won ? Tone::Correct : Tone::Neutral);

    // From the top: guesses, the track, the funnel, the lens and its caption.
    const qreal spare = std::min(size.height() - 4 * em, 7 * em);
    const qreal top = (size.height() - 4 * em - spare) / 2;
    const QRectF track(0.2 * em, top + 1.9 * em, size.width() - 0.4 * em, 0.7 * em);
    QRectF lens(track.left(), track.bottom() + 0.42 * spare, track.width(), 0.58 * spare);

    const Lettering onTile{{}, tileTextSize, QFont::Bold};
    const qreal digits = std::max(canvas.widthOf(Phrases::number(left.low()), onTile),
                                  canvas.widthOf(Phrases::number(left.high()), onTile));
    const auto count = qreal(left.size());
    const bool tiled = count * (digits + 0.5 * em) <= lens.width();
    if (tiled) {
        const qreal tile = std::max(digits + 1.5 * em, 1.3 * lens.height());
        const qreal inset = std::max(0.0, (lens.width() - count * tile) / 2);
        lens.adjust(inset, 0, -inset, 0);
    }
    const Places places{track, lens};

    QRectF alive = Axis(range, track).span(left, 0.25 * em);
    if (narrowed < 1) {
        const QRectF from = Axis(range, track).span(before, 0.25 * em);
        alive.setLeft(std::lerp(from.left(), alive.left(), narrowed));
        alive.setRight(std::lerp(from.right(), alive.right(), narrowed));
    }
    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(mix(theme.window(), ink, 0.12F));
    const QPointF corner(0, 0.4 * em);
    canvas.painter().drawPolygon(
        QPolygonF{alive.bottomLeft() - corner, alive.bottomRight() - corner, alive.bottomRight(),
                  lens.topRight(), lens.topRight() + corner, lens.topLeft() + corner,
                  lens.topLeft(), alive.bottomLeft()});
    canvas.box(track, 0.2 * em, theme.line());
    canvas.box(alive, 0.2 * em, ink);

    const QRectF ends(track.left() + 0.2 * em, track.bottom(), track.width() - 0.4 * em, 1.2 * em);
    const Lettering quiet{theme.quietText()};
    if (left != range) { // Until then the lens says the same.
        canvas.text(ends, Qt::AlignLeft | Qt::AlignVCenter, Phrases::number(range.low()), quiet);
        canvas.text(ends, Qt::AlignRight | Qt::AlignVCenter, Phrases::number(range.high()), quiet);
    }
    drawGuesses(canvas, round, track);
    (tiled ? drawTiles : drawBand)(canvas, left, lens, ink);

    const QRectF below(track.left(), lens.bottom(), track.width(), 1.4 * em);
    if (invitation.isEmpty()) {
        canvas.text(below, Qt::AlignCenter, caption, {theme.text()});
    } else {
        const qreal half = below.width() / 2;
        canvas.text(below.adjusted(0, 0, -half, 0), Qt::AlignVCenter, caption, {theme.text()});
        canvas.text(below.adjusted(half, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter, invitation,
                    quiet);
    }

    if (marked) {
        const QRectF span = Axis(left, lens).span(*marked, 0.6 * em);
        drawPlate(canvas, {span.left(), lens.top() - 0.25 * em, span.width(), 0.6 * em},
                  Tone::Advice);
        drawTag(canvas, markedText, {span.center().x(), lens.top() - 0.85 * em}, Tone::Advice, 1);
    }
    if (marker) {
        const QRectF &bar = marker->bar == Bar::Track ? track : lens;
        const qreal x = axisOf(marker->bar, places).centre(marker->number);
        if (tiled && marker->bar == Bar::Lens) {
            const QRectF tile = Axis(left, lens).span({marker->number, marker->number});
            drawPlate(canvas, tile, marker->tone);
            canvas.text(tile, Qt::AlignCenter, Phrases::number(marker->number),
                        {theme.ink(marker->tone), tileTextSize, QFont::Bold});
        } else {
            drawPlate(canvas,
                      {x - 0.2 * em, bar.top() - 0.3 * em, 0.4 * em, bar.height() + 0.45 * em},
                      marker->tone);
        }
        // Above the bar, clear of a finger, unless the mark's tag is there.
        const bool above = !marked || marker->bar == Bar::Track;
        if (above || !tiled)
            drawTag(canvas, Phrases::number(marker->number),
                    {x, above ? bar.top() - 0.95 * em : bar.center().y() + 0.1 * em}, marker->tone,
                    1.2);
    }
    return places;
}

Axis LinePicture::axisOf(Bar bar, const Places &places) const
{
    return bar == Bar::Track ? Axis(round.rules().range(), places.track) : Axis(left, places.lens);
}

} // namespace hilo
