#pragma once

#include <QKeySequence>

class QAction;
class QKeyEvent;
class QPushButton;

namespace hilo {

/// Makes `button` a second way to trigger `action`, enabled and checked when that is.
void bind(QPushButton *button, QAction *action);

/// Gives `action` the key `usual`, and the platform's own keys for `standard` if it has others.
void setKeys(QAction *action, QKeySequence::StandardKey standard, const QKeySequence &usual);

/// Whether `key` is the underlined letter of a button that can be pressed, with or without Alt.
[[nodiscard]] bool isMnemonicOf(const QPushButton &button, const QKeyEvent &key);

/// Whether a key is Enter, on the main keyboard or on the keypad.
[[nodiscard]] inline bool isEnter(int key)
{
    return key == Qt::Key_Return || key == Qt::Key_Enter;
}

} // namespace hilo
