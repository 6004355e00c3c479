#include "gui/dialogs/sharedialog.h"

#include "gui/access/announce.h"
#include "gui/play/phrases.h"

#include "ui_sharedialog.h"

#include <QClipboard>

namespace hilo {

ShareDialog::ShareDialog(const GameCode &code, QWidget *parent) : QDialog(parent)
{
    Ui::ShareDialog ui;
    ui.setupUi(this);
    ui.game->setText(Phrases::game(code.rules()));
    ui.code->setText(code.text());
    // Spelt out, for a screen reader as the dialog opens.
    ui.copyButton->setAccessibleDescription(code.text().split("", Qt::SkipEmptyParts).join(' '));

    connect(ui.copyButton, &QPushButton::clicked, this, [code, status = ui.status] {
        QGuiApplication::clipboard()->setText(code.text());
        status->setText(tr("Copied."));
        announce(*status, status->text());
    });
    connect(ui.playButton, &QPushButton::clicked, this, &QDialog::accept);
    connect(ui.closeButton, &QPushButton::clicked, this, &QDialog::reject);
}

} // namespace hilo
