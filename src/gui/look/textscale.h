#pragma once

#include <QWidget>

namespace hilo {

/// Gives `root` the system's font at `scale` times its size.
///
/// Widgets inside it inherit that. One with the property "textScale" gets that multiple of it,
/// and one with the property "strong" gets it in bold. The forms set these properties.
void scaleText(QWidget &root, qreal scale);

/// Scales a new dialog or page to match the main window that it belongs to.
void matchTextScale(QWidget &widget);

} // namespace hilo
