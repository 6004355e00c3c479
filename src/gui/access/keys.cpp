#include "gui/access/keys.h"

#include <QAction>
#include <QKeyEvent>
#include <QPushButton>

namespace hilo {

void bind(QPushButton *button, QAction *action)
{
    QObject::connect(button, &QPushButton::clicked, action, [button, action] {
        action->trigger();
        button->setChecked(action->isChecked()); // It may have been refused.
    });
    button->setCheckable(action->isCheckable());
    QObject::connect(action, &QAction::toggled, button, &QPushButton::setChecked);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
}

void setKeys(QAction *action, QKeySequence::StandardKey standard, const QKeySequence &usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(usual);
    keys.prepend(usual);
    action->setShortcuts(keys);
}

bool isMnemonicOf(const QPushButton &button, const QKeyEvent &key)
{
    return button.isVisible() && button.isEnabled()
           && !key.modifiers().testAnyFlags(Qt::ControlModifier | Qt::MetaModifier)
           && QKeySequence::mnemonic(button.text())
                  == QKeySequence(Qt::ALT | static_cast<Qt::Key>(key.key()));
}

} // namespace hilo
