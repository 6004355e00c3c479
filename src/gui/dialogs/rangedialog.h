#pragma once

#include "game/range.h"

#include <QDialog>

#include <memory>

namespace hilo {

namespace Ui {
class RangeDialog;
}

/// Asks for the two ends of a custom range, in either order.
class RangeDialog : public QDialog
{
    Q_OBJECT

public:
    /// A dialog that starts out showing `range`.
    RangeDialog(Range range, QWidget *parent);
    ~RangeDialog() override;

    /// Closes the dialog only if both ends are numbers, and otherwise says what is wrong.
    void accept() override;

signals:
    /// The dialog has closed with this range.
    void rangeChosen(hilo::Range range);

private:
    std::unique_ptr<Ui::RangeDialog> m_ui;
};

} // namespace hilo
