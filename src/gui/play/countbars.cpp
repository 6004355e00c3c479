#include "gui/play/countbars.h"

#include "app/wording.h"

namespace hilo {

namespace {

/// Draws `count` blocks from the start of `bar`. Too many to count merge into one.
void drawBlocks(const Canvas &canvas, const QRectF &bar, int count, Tone tone)
{
    const qreal step = std::min(0.75 * canvas.em(), bar.width() / std::max(count, 1));
    const bool merged = step < 0.3 * canvas.em();
    for (int block = 0; block < (merged ? 1 : count); ++block) {
        const QRectF place(bar.left() + block * step, bar.top(), merged ? bar.width() : 0.75 * step,
                           bar.height());
        canvas.box(canvas.mirrored(place), 0.15 * canvas.em(), canvas.theme().ink(tone));
    }
}

} // namespace

CountBars::CountBars(QWidget *parent) : Figure({24, 1.3}, parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setCounts({});
}

void CountBars::setCounts(Counts counts)
{
    m_counts = counts;
    describe(Wording::counts(counts).join(". "));
}

void CountBars::draw(const Canvas &canvas) const
{
    const qreal em = canvas.em();
    const QStringList labels = Wording::counts(m_counts);
    // Measured with two digits at least, so that the counts stay put in an ordinary round.
    const int widest = std::max(m_counts.total, 10);
    const qreal first = canvas.widthOf(Wording::counts({widest, 0, 0}).first()) + 1.5 * em;
    const qreal share = (width() - first) / 2;

    const auto drawCount = [&](const QString &label, qreal left, qreal room, int blocks,
                               Tone tone) {
        const QRectF cell(left + 0.3 * em, 0, room - 0.6 * em, height());
        canvas.text(canvas.mirrored(cell), Qt::AlignVCenter, label, {canvas.theme().text()});
        drawBlocks(canvas, cell.adjusted(canvas.widthOf(label) + 0.4 * em, 0.3 * em, 0, -0.3 * em),
                   blocks, tone);
    };
    drawCount(labels[0], 0, first, 0, Tone::Neutral);
    drawCount(labels[1], first, share, m_counts.tooLow, Tone::Low);
    drawCount(labels[2], first + share, share, m_counts.tooHigh, Tone::High);
}

} // namespace hilo
