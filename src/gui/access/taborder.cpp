#include "gui/access/taborder.h"

#include <QLayout>
#include <QWidget>

namespace hilo {

namespace {

void collectControls(const QLayout &layout, QWidgetList &controls)
{
    for (int index = 0; index < layout.count(); ++index) {
        QLayoutItem *item = layout.itemAt(index);
        QWidget *widget = item->widget();
        // A list may take Tab only once it has rows.
        if (widget && ((widget->focusPolicy() & Qt::TabFocus) || widget->inherits("QListView")))
            controls.append(widget);
        else if (const QLayout *inner = widget ? widget->layout() : item->layout())
            collectControls(*inner, controls);
    }
}

} // namespace

void orderTabsByLayout(QWidget &root)
{
    QWidgetList controls;
    collectControls(*root.layout(), controls);
    QList<Qt::FocusPolicy> policies;
    for (QWidget *control : std::as_const(controls)) {
        policies.append(control->focusPolicy());
        control->setFocusPolicy(Qt::TabFocus); // setTabOrder() passes over one that takes none.
    }
    for (qsizetype index = 1; index < controls.size(); ++index)
        QWidget::setTabOrder(controls[index - 1], controls[index]);
    for (qsizetype index = 0; index < controls.size(); ++index)
        controls[index]->setFocusPolicy(policies[index]);
}

} // namespace hilo
