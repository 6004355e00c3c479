#include "gui/play/numberline.h"

#include "gui/controls/phrases.h"
#include "gui/look/axis.h"

#include <QMouseEvent>

namespace hilo {

using Bar = LinePicture::Bar;

NumberLine::NumberLine(QWidget *parent) : Figure({24, 8.2}, parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // Numbers grow to the right on a number line, whichever way the text runs.
    setLayoutDirection(Qt::LeftToRight);
    setMouseTracking(true);

    m_narrowing.setStartValue(0.0);
    m_narrowing.setEndValue(1.0);
    m_narrowing.setDuration(260);
    m_narrowing.setEasingCurve(QEasingCurve::OutCubic);
    connect(&m_narrowing, &QVariantAnimation::valueChanged, this, [this](const QVariant &share) {
        m_picture.narrowed = share.toReal();
        update();
    });
}

void NumberLine::setRound(const Round &round, Range left)
{
    const Range before = m_picture.left;
    const bool narrows = round.counts().total == m_picture.round.counts().total + 1
                         && round.rules() == m_picture.round.rules() && isVisible();
    show(round, left,
         round.isOver() && left.size() == 1 ? tr("The number") : Phrases::numbersLeft(left.size()));
    if (narrows && left != before) {
        // Only the picture takes its time. The next guess, and a click, meet the line as it will
        // be.
        m_picture.before = before;
        m_picture.narrowed = 0;
        m_narrowing.start();
    }
}

void NumberLine::setMoment(const Round &round, Move move, Range best)
{
    const Range left = round.candidates();
    show(round, left,
         tr("Before guess %1: %2")
             .arg(round.counts().total + 1)
             .arg(Phrases::numbersLeft(left.size())));
    m_picture.marked = best;
    m_picture.markedText = tr("Best: %1").arg(Phrases::range(best));
    m_picture.marker = {left.contains(move.guess) ? Bar::Lens : Bar::Track, move.guess,
                        toneOf(move.hint)};
    describe(words() + ' ' + Phrases::move(move) + ". " + m_picture.markedText);
}

void NumberLine::mark(Range numbers)
{
    m_picture.marked = numbers;
    m_picture.markedText = Phrases::range(numbers);
    update();
}

void NumberLine::setPickable(bool pickable)
{
    m_pickable = pickable;
    m_picture.invitation = pickable ? tr("Tap or drag to pick one") : QString();
    setAccessibleDescription(m_picture.invitation);
    update();
}

void NumberLine::setPicked(std::optional<int> number)
{
    m_picked = number;
    if (m_pickable && !m_dragged)
        point(std::nullopt);
}

QSize NumberLine::minimumSizeHint() const
{
    // When room is short, the hint above can spare it better.
    return sizeHint() * 0.9;
}

void NumberLine::mousePressEvent(QMouseEvent *event)
{
    if (!m_pickable || event->button() != Qt::LeftButton || m_places.lens.isEmpty())
        return;
    m_dragged = barAt(event->position());
    mouseMoveEvent(event);
}

void NumberLine::mouseMoveEvent(QMouseEvent *event)
{
    if (!m_pickable || m_places.lens.isEmpty())
        return;
    const Bar bar = m_dragged.value_or(barAt(event->position()));
    const int number = numberAt(bar, event->position().x());
    setCursor(Qt::PointingHandCursor);
    point({{bar, number}});
    if (m_dragged)
        emit numberPicked(number);
}

void NumberLine::mouseReleaseEvent(QMouseEvent * /*event*/)
{
    m_dragged.reset();
}

void NumberLine::leaveEvent(QEvent * /*event*/)
{
    setPicked(m_picked);
}

void NumberLine::draw(const Canvas &canvas) const
{
    m_places = m_picture.draw(canvas, size());
}

void NumberLine::show(const Round &round, Range left, const QString &caption)
{
    m_narrowing.stop();
    m_dragged.reset();
    unsetCursor();
    m_picture = LinePicture();
    m_picture.round = round;
    m_picture.left = left;
    m_picture.caption = caption;
    const Range range = round.rules().range();
    describe(tr("Number line from %1 to %2. %3: %4.")
                 .arg(Phrases::number(range.low()), Phrases::number(range.high()), caption,
                      Phrases::range(left)));
}

Bar NumberLine::barAt(QPointF place) const
{
    // The nearer one, so that a finger need not hit the thin bar.
    return place.y() < (m_places.track.bottom() + m_places.lens.top()) / 2 ? Bar::Track : Bar::Lens;
}

int NumberLine::numberAt(Bar bar, qreal x) const
{
    return m_picture.axisOf(bar, m_places).numberAt(x);
}

/// Shows the marker under the pointer, or with none there, on the number that is picked.
void NumberLine::point(std::optional<LinePicture::Marker> marker)
{
    if (!marker && m_picked)
        marker = {m_picture.left.contains(*m_picked) ? Bar::Lens : Bar::Track, *m_picked};
    m_picture.marker = marker;
    update();
}

} // namespace hilo
