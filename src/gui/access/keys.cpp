#include "gui/access/keys.h"

#include <QAction>
#include <QPushButton>

namespace hilo {

void bind(QPushButton *button, QAction *action)
{
    QObject::connect(button, &QPushButton::clicked, action, &QAction::trigger);
    QObject::connect(action, &QAction::enabledChanged, button, &QWidget::setEnabled);
}

void setKeys(QAction *action, QKeySequence::StandardKey standard, const QKeySequence &usual)
{
    QList<QKeySequence> keys = QKeySequence::keyBindings(standard);
    keys.removeAll(usual);
    keys.prepend(usual);
    action->setShortcuts(keys);
}

} // namespace hilo
