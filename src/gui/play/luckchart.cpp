#include "gui/play/luckchart.h"

#include "app/reviewwording.h"

namespace hilo {

LuckChart::LuckChart(QWidget *parent) : Figure({14, 4.6}, parent)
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
    m_sum = ReviewWording::sum(guesses, review, locale());

    QStringList parts;
    for (const Step &step : std::as_const(m_steps))
        parts << step.words;
    describe(parts.join(". ") + ". " + m_sum);
    setToolTip(m_sum);
}

void LuckChart::draw(const Canvas &whole) const
{
    const Canvas canvas = whole.fitted(4.3, height());
    const Theme &theme = canvas.theme();
    const qreal em = canvas.em();
    const Lettering plain{theme.text(), 0.92};
    qreal wordsWidth = 0;
    double most = 1;
    for (const Step &step : m_steps) {
        wordsWidth = std::max(wordsWidth, canvas.widthOf(step.words, plain));
        most = std::max({most, step.from, step.to});
    }
    wordsWidth = std::min(wordsWidth + 0.5 * em, 0.66 * width());

    const qreal rowHeight = height() / 4.0;
    const qreal unit = (width() - wordsWidth) / most;
    qreal top = 0;
    for (const Step &step : m_steps) {
        canvas.text(canvas.mirrored({0, top, wordsWidth, rowHeight}), Qt::AlignVCenter, step.words,
                    plain);
        const QRectF lane(wordsWidth, top + 0.17 * rowHeight, most * unit, 0.66 * rowHeight);
        canvas.box(canvas.mirrored(lane), 0.2 * em, mix(theme.window(), theme.line(), 0.4F));
        const QRectF bar(wordsWidth + std::min(step.from, step.to) * unit, lane.top(),
                         std::abs(step.to - step.from) * unit, lane.height());
        canvas.box(canvas.mirrored(bar), 0.2 * em, theme.ink(step.tone));
        top += rowHeight;
    }
    canvas.text({0, top, qreal(width()), rowHeight}, Qt::AlignVCenter, m_sum,
                {theme.quietText(), 0.8});
}

} // namespace hilo
