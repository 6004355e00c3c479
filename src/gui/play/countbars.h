#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// The three counts, with a block where the console prints an asterisk. Until the first guess it
/// shows nothing, and only a screen reader has the zeros.
class CountBars : public Figure
{
    Q_OBJECT

public:
    /// All counts zero.
    explicit CountBars(QWidget *parent = nullptr);

    /// Shows `counts`.
    void setCounts(Counts counts);

private:
    void draw(const Canvas &canvas) const override;

    Counts m_counts;
};

} // namespace hilo
