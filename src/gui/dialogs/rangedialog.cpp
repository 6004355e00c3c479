#include "gui/dialogs/rangedialog.h"

#include "app/wording.h"

#include "ui_rangedialog.h"

namespace hilo {

RangeDialog::RangeDialog(Range range, QWidget *parent)
    : QDialog(parent), m_ui(std::make_unique<Ui::RangeDialog>())
{
    m_ui->setupUi(this);
    m_ui->grid->setColumnStretch(1, 1);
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
    const std::optional<int> low = read(*m_ui->lowBox);
    const std::optional<int> high = low ? read(*m_ui->highBox) : std::nullopt;
    if (!high)
        return;
    QDialog::accept();
    emit rangeChosen({*low, *high});
}

std::optional<int> RangeDialog::read(NumberBox &box)
{
    const auto reading = readNumber(box.text(), Range::widest(), locale());
    if (const int *number = std::get_if<int>(&reading))
        return *number;
    m_ui->note->setNote(Tone::Error,
                        Wording::rejection(std::get<Rejection>(reading), Range::widest()));
    box.setFocus();
    box.selectAll();
    return std::nullopt;
}

} // namespace hilo
