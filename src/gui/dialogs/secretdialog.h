#pragma once

#include "game/range.h"

#include <QDialog>

namespace hilo {

/// Asks for a secret, and does not show it as it is typed. The keypad starts folded away, since
/// a class can watch a finger or a pointer on it.
class SecretDialog : public QDialog
{
    Q_OBJECT

public:
    /// A dialog that takes a number in `range`.
    SecretDialog(Range range, QWidget *parent);

signals:
    /// The dialog has closed with this secret.
    void secretChosen(int secret);
};

} // namespace hilo
