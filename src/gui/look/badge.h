#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// Draws a tone's sign: an arrow that points the way to go, a tick, a star, i, ! or ?. It takes the
/// middle two thirds of `square`.
void drawSign(const Canvas &canvas, const QRectF &square, Tone tone, const QColor &colour);

/// Draws that sign on a disc.
void drawBadge(const Canvas &canvas, const QRectF &square, Tone tone);

/// A badge by itself, where a message box has its icon.
class Badge : public Figure
{
    Q_OBJECT

public:
    /// A neutral badge.
    explicit Badge(QWidget *parent = nullptr);

    /// Shows the sign of `tone`.
    void setTone(Tone tone);

    QAccessible::Role role() const override { return QAccessible::Graphic; }

private:
    void draw(const Canvas &canvas) const override;

    Tone m_tone = Tone::Neutral;
};

} // namespace hilo
