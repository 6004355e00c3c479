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
        if (widget && (widget->focusPolicy() & Qt::TabFocus))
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
    for (qsizetype index = 1; index < controls.size(); ++index)
        QWidget::setTabOrder(controls[index - 1], controls[index]);
}

} // namespace hilo
