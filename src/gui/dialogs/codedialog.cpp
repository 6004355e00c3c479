#include "gui/dialogs/codedialog.h"

#include "app/wording.h"

#include "ui_codedialog.h"

namespace hilo {

CodeDialog::CodeDialog(QWidget *parent) : QDialog(parent), m_ui(std::make_unique<Ui::CodeDialog>())
{
    m_ui->setupUi(this);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &CodeDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &CodeDialog::reject);
}

CodeDialog::~CodeDialog() = default;

void CodeDialog::accept()
{
    const auto parsed = GameCode::parse(m_ui->codeEdit->text());
    if (const auto *code = std::get_if<GameCode>(&parsed)) {
        QDialog::accept();
        emit codeEntered(*code);
        return;
    }
    // Not selected: one character is wrong, and the next key should not wipe the other seven.
    m_ui->note->setNote(Tone::Error, Wording::codeError(std::get<CodeError>(parsed)));
    m_ui->codeEdit->setFocus();
}

} // namespace hilo
