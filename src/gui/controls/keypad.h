#pragma once

#include "game/range.h"

#include <QWidget>

class QLineEdit;

namespace hilo {

/// Keys for a finger, which type in a text field.
///
/// They never take the focus: the field keeps it, and whoever has a keyboard has these keys there.
class Keypad : public QWidget
{
    Q_OBJECT

public:
    /// A keypad with no keys.
    explicit Keypad(QWidget *parent = nullptr);

    /// Gives it a key for each character of these rows. A backspace stands for Delete.
    void setKeys(const QStringList &rows);
    /// Gives it the keys that the numbers in `range` need.
    void setKeysFor(Range range);
    /// Adds a field to type in. Of several, the keys go to the one with the focus.
    void serve(QLineEdit *field) { m_fields.append(field); }

private:
    void press(QChar key);

    QStringList m_rows;
    QList<QLineEdit *> m_fields;
};

} // namespace hilo
