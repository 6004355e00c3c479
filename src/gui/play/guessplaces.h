#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// The goal as a row of empty places, which the guesses fill. More guesses extend it.
class GuessPlaces : public Figure
{
    Q_OBJECT

public:
    /// The places of a classic round.
    explicit GuessPlaces(QWidget *parent = nullptr);

    /// Shows the guesses of `round`, which a screen reader hears under `title`.
    void setRound(const Round &round, const QString &title);

    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

private:
    void draw(const Canvas &canvas) const override;

    QList<Move> m_latest;
    int m_empty = 0;
    QString m_longest;
};

} // namespace hilo
