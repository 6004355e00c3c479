#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// What the dodger is doing.
struct Pose
{
    QPointF heading;     ///< The way that it last fled, and looks. Null before the first guess.
    qreal speed = 0;     ///< From 0 at rest to 1 in full flight, when it leans and stretches.
    bool caught = false; ///< Behind bars.
};

/// Draws the dodger into `square`. It is a ghost, since it is not in any one place.
void drawDodger(const Canvas &canvas, const QRectF &square, const Pose &pose);

} // namespace hilo
