#pragma once

#include <QKeySequence>

class QAction;
class QPushButton;

namespace hilo {

/// Makes `button` a second way to trigger `action`, and enabled only when that is.
void bind(QPushButton *button, QAction *action);

/// Gives `action` the key `usual`, and the platform's own keys for `standard` if it has others.
void setKeys(QAction *action, QKeySequence::StandardKey standard, const QKeySequence &usual);

/// Whether a key is Enter, on the main keyboard or on the keypad.
[[nodiscard]] inline bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace hilo
