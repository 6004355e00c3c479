#include "gui/play/countbars.h"

#include "app/wording.h"

namespace hilo {

namespace {

/// Draws `count` blocks on a bar with room for `capacity`. Blocks too thin to count merge.
void drawBar(const Canvas &canvas, const QRectF &bar, int count, int capacity, Tone tone)
{
    const qreal gap = 0.2 * canvas.em();
    const qreal step = (bar.width() + gap) / capacity;
    const QColor ink = canvas.theme().ink(tone);
    const QColor empty = mix(canvas.theme().window(), canvas.theme().line(), 0.4F);
    const auto part = [&](qreal from, qreal width) {
        return canvas.mirrored({bar.left() + from, bar.top(), width, bar.height()});
    };
    if (step < 2.5 * gap) {
        canvas.box(part(0, bar.width()), gap, empty);
        canvas.box(part(0, bar.width() * count / capacity), gap, ink);
        return;
    }
    for (int block = 0; block < capacity; ++block)
        canvas.box(part(block * step, step - gap), gap, block < count ? ink : empty);
}

} // namespace

CountBars::CountBars(QWidget *parent) : Figure({24, 4}, parent)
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
    const QList<int> counts{m_counts.total, m_counts.tooLow, m_counts.tooHigh};
    const QList<Tone> rowTones{Tone::Neutral, Tone::Low, Tone::High};

    // Measured with two digits at least, so that the bars stay put in an ordinary round.
    const int widest = std::max(m_counts.total, 10);
    qreal barLeft = 0;
    for (const QString &label : Wording::counts({widest, widest, widest}))
        barLeft = std::max(barLeft, canvas.widthOf(label) + em);

    const qreal rowHeight = height() / 3.0;
    for (int row = 0; row < 3; ++row) {
        const qreal top = row * rowHeight;
        canvas.text(canvas.mirrored({0.2 * em, top, barLeft, rowHeight}), Qt::AlignVCenter,
                    labels[row], {canvas.theme().text()});
        const QRectF bar(barLeft, top + 0.2 * rowHeight, width() - barLeft, 0.6 * rowHeight);
        drawBar(canvas, bar, counts[row], std::max(m_counts.total, 12), rowTones[row]);
    }
}

} // namespace hilo
