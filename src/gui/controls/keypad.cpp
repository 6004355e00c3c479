#include "gui/controls/keypad.h"

#include <QGridLayout>
#include <QLineEdit>
#include <QPushButton>

namespace hilo {

Keypad::Keypad(QWidget *parent) : QWidget(parent)
{
    auto *grid = new QGridLayout(this);
    grid->setContentsMargins({});
    grid->setSpacing(0);
    setLayoutDirection(Qt::LeftToRight);
    setProperty("textScale", 1.4); // As Guess: each further size is a font to load at launch.
    setProperty("strong", true);
}

void Keypad::setKeys(const QStringList &rows)
{
    if (std::exchange(m_rows, rows) == rows)
        return;
    qDeleteAll(findChildren<QPushButton *>());
    for (int row = 0; row < rows.size(); ++row) {
        for (int column = 0; column < rows[row].size(); ++column) {
            const QChar key = rows[row][column];
            auto *button = new QPushButton(key == '\b' ? QString() : key, this);
            if (key == '\b' || key == '-')
                button->setAccessibleName(key == '-' ? tr("Minus") : tr("Delete"));
            button->setObjectName(QString("key") + key);
            button->setProperty("key", true);
            button->setFocusPolicy(Qt::NoFocus);
            button->setAutoDefault(false);
            connect(button, &QPushButton::clicked, this, [this, key] { press(key); });
            static_cast<QGridLayout *>(layout())->addWidget(button, row, column);
        }
    }
}

void Keypad::setKeysFor(Range range)
{
    setKeys({range.low() < 0 ? "-1234567890\b" : "1234567890\b"});
}

void Keypad::press(QChar key)
{
    // In a spin box, the focus is with the field's parent.
    const auto focused = std::ranges::find_if(m_fields, [this](const QLineEdit *field) {
        return window()->focusWidget() == (field->focusProxy() ? field->focusProxy() : field);
    });
    QLineEdit *field = focused == m_fields.end() ? m_fields.first() : *focused;
    field->setFocus(Qt::OtherFocusReason);
    if (key == '\b')
        field->backspace();
    else
        field->insert(key);
}

} // namespace hilo
