#pragma once

#include "game/review.h"
#include "gui/look/figure.h"

namespace hilo {

/// Why a win took as long as it did: par, what the choices added, and what luck did, as steps.
class LuckChart : public Figure
{
    Q_OBJECT

public:
    /// An empty chart.
    explicit LuckChart(QWidget *parent = nullptr);

    /// Shows the review of a round that was won.
    void setReview(const Review &review);

private:
    /// One bar, measured in guesses.
    struct Step
    {
        QString words;
        double from = 0;
        double to = 0;
        Tone tone = Tone::Neutral;
    };

    void draw(const Canvas &canvas) const override;

    QList<Step> m_steps;
};

} // namespace hilo
