#include "gui/dialogs/rangedialog.h"

#include "ui_rangedialog.h"

namespace hilo {

RangeDialog::RangeDialog(Range range, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::RangeDialog>())
{
    m_ui->setupUi(this);
    m_ui->grid->setColumnStretch(1, 1);
    m_ui->keypad->setKeysFor(Range::widest());
    for (NumberBox *box : {m_ui->lowBox, m_ui->highBox})
        m_ui->keypad->serve(&box->field());
    m_ui->lowBox->setNumber(range.low());
    m_ui->lowBox->selectAll();
    m_ui->highBox->setNumber(range.high());

    connect(m_ui->lowBox, &NumberBox::entered, this, &RangeDialog::accept);
    connect(m_ui->highBox, &NumberBox::entered, this, &RangeDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::accepted, this, &RangeDialog::accept);
    connect(m_ui->buttons, &QDialogButtonBox::rejected, this, &RangeDialog::reject);
}

RangeDialog::~RangeDialog() = default;

void RangeDialog::accept()
{
    const std::optional<int> low = m_ui->lowBox->numberOrExplain(*m_ui->note);
    const std::optional<int> high =
        low ? m_ui->highBox->numberOrExplain(*m_ui->note) : std::nullopt;
    if (!high)
        return;
    QDialog::accept();
    emit rangeChosen({*low, *high});
}

} // namespace hilo
