#pragma once

#include "game/gamecode.h"

#include <QDialog>

#include <memory>

namespace hilo {

namespace Ui {
class CodeDialog;
}

/// Asks for a game code.
class CodeDialog : public QDialog
{
    Q_OBJECT

public:
    /// A dialog with an empty field.
    explicit CodeDialog(QWidget *parent);
    ~CodeDialog() override;

    /// Closes the dialog only if the field holds a code, and otherwise says what is wrong.
    void accept() override;

signals:
    /// The dialog has closed with this code.
    void codeEntered(const hilo::GameCode &code);

private:
    std::unique_ptr<Ui::CodeDialog> m_ui;
};

} // namespace hilo
