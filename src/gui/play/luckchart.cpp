#include "gui/play/luckchart.h"

#include <QLocale>

#include <cmath>

namespace hilo {

LuckChart::LuckChart(QWidget *parent) : Figure({12, 5.1}, parent)
{
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

void LuckChart::setReview(const Review &review)
{
    const auto about = [this](double guesses) {
        return QString::number(std::abs(guesses), 'f', 1)
            .remove(".0")
            .replace('.', locale().decimalPoint());
    };
    const auto guesses = static_cast<int>(review.guesses.size());
    const double chosen = review.par + review.cost;
    const bool lucky = review.luck > 0;
    QString luck = (lucky ? tr("Luck saved %1") : tr("Bad luck added %1")).arg(about(review.luck));
    if (std::abs(review.luck) < 0.05)
        luck = tr("Luck did nothing");
    m_steps = {
        {tr("Best play takes %1").arg(about(review.par)), 0, review.par, Tone::Neutral},
        {review.cost < 0.05 ? tr("Choices added none")
                            : tr("Choices added %1").arg(about(review.cost)),
         review.par, chosen, Tone::High},
        {luck, chosen, double(guesses), lucky ? Tone::Correct : Tone::Error},
    };

    QStringList parts;
    for (const Step &step : std::as_const(m_steps))
        parts << step.words;
    describe(parts.join(". "));
}

void LuckChart::draw(const Canvas &canvas) const
{
    const Theme &theme = canvas.theme();
    double most = 1;
    for (const Step &step : m_steps)
        most = std::max({most, step.from, step.to});

    const qreal rowHeight = height() / 3.0;
    const QRectF room = QRectF(rect()).adjusted(0.3 * canvas.em(), 0, -0.3 * canvas.em(), 0);
    const qreal unit = room.width() / most;
    qreal top = 0;
    for (const Step &step : m_steps) {
        canvas.text({room.left(), top, room.width(), 0.7 * rowHeight}, Qt::AlignVCenter, step.words,
                    {theme.text(), 0.85});
        const QRectF lane(room.left(), top + 0.7 * rowHeight, room.width(), 0.25 * rowHeight);
        canvas.box(lane, lane.height(), theme.tint(Tone::Neutral));
        const QRectF bar(lane.left() + std::min(step.from, step.to) * unit, lane.top(),
                         std::abs(step.to - step.from) * unit, lane.height());
        canvas.box(canvas.mirrored(bar), lane.height(), theme.ink(step.tone));
        top += rowHeight;
    }
}

} // namespace hilo
