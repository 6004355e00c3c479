#pragma once

#include "gui/look/figure.h"

#include <QMap>

namespace hilo {

/// How many guesses a program took for each secret, with halving's bound as a line.
class GuessPlot : public Figure
{
    Q_OBJECT

public:
    /// An empty plot.
    explicit GuessPlot(QWidget *parent = nullptr);

    /// Shows the `guesses` for some secrets of `range`. None stands for a secret that was missed.
    void setGuesses(Range range, const QMap<int, int> &guesses);

private:
    void draw(const Canvas &canvas) const override;

    Range m_range{1, 100};
    QMap<int, int> m_guesses;
};

} // namespace hilo
