#include "gui/play/numberline.h"

#include "gui/look/axis.h"
#include "gui/play/phrases.h"

#include <QMouseEvent>
#include <QSet>

namespace hilo {

namespace {

constexpr qreal tileTextSize = 1.15;

qreal widestNumber(const Canvas &canvas, Range range, const Lettering &lettering)
{
    return std::max(canvas.widthOf(QString::number(range.low()), lettering),
                    canvas.widthOf(QString::number(range.high()), lettering));
}

} // namespace

NumberLine::NumberLine(QWidget *parent) : Figure({24, 9}, parent)
{
    setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Expanding);
    // Numbers grow to the right on a number line, whichever way the text runs.
    setLayoutDirection(Qt::LeftToRight);
}

void NumberLine::setRound(const Round &round, Range left)
{
    m_round = round;
    m_left = left;
    const Range range = round.rules().range();
    m_marked.reset();
    describe(tr("Number line from %1 to %2. %3: %4.")
                 .arg(range.low())
                 .arg(range.high())
                 .arg(caption(), Phrases::range(left)));
}

void NumberLine::mark(Range numbers)
{
    m_marked = numbers;
    update();
}

QSize NumberLine::minimumSizeHint() const
{
    // When room is short, the hint above can spare it better.
    return sizeHint() * 0.9;
}

void NumberLine::mousePressEvent(QMouseEvent *event)
{
    if (event->button() == Qt::LeftButton && m_lens.contains(event->position()))
        emit numberClicked(Axis(m_left, m_lens).numberAt(event->position().x()));
}

void NumberLine::draw(const Canvas &whole) const
{
    const Canvas canvas = whole.fitted(8.6, height());
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    const Range range = m_round.rules().range();

    // From the top: guesses, the track, the funnel, the lens and its caption.
    const qreal spare = std::min(height() - 4.1 * em, 7 * em);
    const qreal top = (height() - 4.1 * em - spare) / 2;
    const QRectF track(0.3 * em, top + 1.9 * em, width() - 0.6 * em, 0.7 * em);
    QRectF lens(track.left(), track.bottom() + 0.45 * spare, track.width(), 0.55 * spare);

    const qreal digits = widestNumber(canvas, m_left, {{}, tileTextSize, QFont::Bold});
    const auto count = qreal(m_left.size());
    const bool tiled = count * (digits + 0.5 * em) <= lens.width();
    if (tiled) {
        const qreal tile = std::max(digits + 1.5 * em, 1.3 * lens.height());
        const qreal inset = std::max(0.0, (lens.width() - count * tile) / 2);
        lens.adjust(inset, 0, -inset, 0);
    }

    m_lens = lens;

    const QRectF alive = Axis(range, track).span(m_left, 0.25 * em);
    canvas.painter().setPen(Qt::NoPen);
    canvas.painter().setBrush(mix(theme.window(), theme.ink(tone()), 0.12F));
    const QPointF corner(0, 0.4 * em);
    canvas.painter().drawPolygon(
        QPolygonF{alive.bottomLeft() - corner, alive.bottomRight() - corner, alive.bottomRight(),
                  lens.topRight(), lens.topRight() + corner, lens.topLeft() + corner,
                  lens.topLeft(), alive.bottomLeft()});
    canvas.box(track, 0.2 * em, theme.line());
    canvas.box(alive, 0.2 * em, theme.ink(tone()));

    const QRectF ends(track.left() + 0.2 * em, track.bottom(), track.width() - 0.4 * em, 1.2 * em);
    const Lettering quiet{theme.quietText()};
    canvas.text(ends, Qt::AlignLeft | Qt::AlignVCenter, QString::number(range.low()), quiet);
    canvas.text(ends, Qt::AlignRight | Qt::AlignVCenter, QString::number(range.high()), quiet);

    drawGuesses(canvas, track);
    if (tiled)
        drawTiles(canvas, lens);
    else
        drawBand(canvas, lens);
    if (m_marked)
        drawMark(canvas, lens);
    canvas.text({0, lens.bottom(), qreal(width()), 1.5 * em}, Qt::AlignCenter, caption(),
                {theme.text()});
}

void NumberLine::drawGuesses(const Canvas &canvas, const QRectF &track) const
{
    const qreal em = canvas.em();
    const Axis axis(m_round.rules().range(), track);
    const qreal pin = 0.3 * em;
    QSet<int> covered;
    QList<QRectF> labels;

    // Newest first: where guesses crowd, the older ones give way.
    const QList<Move> &moves = m_round.moves();
    for (auto move = moves.crbegin(); move != moves.crend(); ++move) {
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

        const QString number = QString::number(move->guess);
        const qreal room = canvas.widthOf(number, lettering) + pin;
        const QRectF label(std::max(0.0, std::min(x - room / 2, width() - room)), head - 1.2 * em,
                           room, 1.2 * em);
        if (std::ranges::none_of(labels,
                                 [&](const QRectF &other) { return other.intersects(label); })) {
            canvas.text(label, Qt::AlignCenter, number, lettering);
            labels.append(label);
        }
    }
}

void NumberLine::drawTiles(const Canvas &canvas, const QRectF &lens) const
{
    const qreal em = canvas.em();
    const Axis axis(m_left, lens);
    for (qint64 offset = 0; offset < m_left.size(); ++offset) {
        const int number = m_left.at(offset);
        const qreal gap = m_left.size() > 1 ? 0.1 * em : 0;
        const QRectF tile = axis.span({number, number}).adjusted(gap, 0, -gap, 0);
        canvas.box(tile, 0.4 * em, canvas.theme().ink(tone()));
        canvas.text(tile, Qt::AlignCenter, QString::number(number),
                    {canvas.theme().card(), m_left.size() > 1 ? tileTextSize : 1.5, QFont::Bold});
    }
}

void NumberLine::drawBand(const Canvas &canvas, const QRectF &lens) const
{
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    canvas.box(lens, 0.4 * em, theme.ink(tone()));

    // A ruler's ticks: one for each number, or for each ten, or each hundred, as they fit.
    const Axis axis(m_left, lens.adjusted(0.3 * em, 0, -0.3 * em, 0));
    qint64 step = 1;
    while (qreal(m_left.size()) / qreal(step) > lens.width() / (0.22 * em))
        step *= 10;
    canvas.painter().setPen(QPen(mix(theme.ink(tone()), theme.card(), 0.5F), em / 16));
    for (qint64 number = m_left.low() / step * step; number <= m_left.high(); number += step) {
        if (!m_left.contains(number))
            continue;
        const qreal x = axis.centre(static_cast<int>(number));
        const qreal length = (number % (10 * step) == 0 ? 0.24 : 0.12) * lens.height();
        canvas.painter().drawLine(QLineF(x, lens.bottom() - length, x, lens.bottom() - 1));
    }

    const QRectF inside = lens.adjusted(0.6 * em, 0, -0.6 * em, -0.1 * lens.height());
    const qreal half = inside.width() / 2 + 0.5 * em;
    const Lettering lettering{theme.card(), 1.4, QFont::Bold};
    canvas.text(inside.adjusted(0, 0, -half, 0), Qt::AlignLeft | Qt::AlignVCenter,
                QString::number(m_left.low()), lettering);
    canvas.text(inside.adjusted(half, 0, 0, 0), Qt::AlignRight | Qt::AlignVCenter,
                QString::number(m_left.high()), lettering);
}

void NumberLine::drawMark(const Canvas &canvas, const QRectF &lens) const
{
    const qreal em = canvas.em();
    const Theme &theme = canvas.theme();
    const auto plate = [&](const QRectF &rect) {
        canvas.box(rect, 0.3 * em, theme.tint(Tone::Advice));
        canvas.outline(rect, 0.3 * em, theme.ink(Tone::Advice), em / 10);
    };
    const QRectF span = Axis(m_left, lens).span(*m_marked, 0.6 * em);
    plate({span.left(), lens.top() - 0.25 * em, span.width(), 0.6 * em});

    const QString text = Phrases::range(*m_marked);
    const Lettering lettering{theme.ink(Tone::Advice), 1, QFont::Bold};
    const qreal room = canvas.widthOf(text, lettering) + em;
    const QRectF label(std::max(0.0, std::min(span.center().x() - room / 2, width() - room)),
                       lens.top() - 1.55 * em, room, 1.4 * em);
    plate(label);
    canvas.text(label, Qt::AlignCenter, text, lettering);
}

Tone NumberLine::tone() const
{
    return m_round.outcome() == Outcome::Won ? Tone::Correct : Tone::Neutral;
}

QString NumberLine::caption() const
{
    return m_round.isOver() && m_left.size() == 1 ? tr("The number")
                                                  : Phrases::numbersLeft(m_left.size());
}

} // namespace hilo
