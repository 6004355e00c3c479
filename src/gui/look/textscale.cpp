#include "gui/look/textscale.h"

#include <QVariant>

namespace hilo {

namespace {

void scaleMarkedWidgets(const QWidget &root)
{
    const int pixelSize = root.fontInfo().pixelSize();
    for (QWidget *widget : root.findChildren<QWidget *>()) {
        const QVariant scale = widget->property("textScale");
        const bool strong = widget->property("strong").toBool();
        if (!scale.isValid() && !strong)
            continue;
        QFont font; // Whatever is not set here is inherited.
        font.setPixelSize(qRound(pixelSize * (scale.isValid() ? scale.toReal() : 1)));
        font.setBold(strong);
        widget->setFont(font);
    }
}

} // namespace

void scaleText(QWidget &root, int pixelSize)
{
    QFont font;
    font.setPixelSize(pixelSize);
    root.setFont(font);
    scaleMarkedWidgets(root);
}

void matchTextScale(QWidget &widget)
{
    // A page inherits its font, but a window does not.
    if (widget.isWindow())
        scaleText(widget, widget.parentWidget()->fontInfo().pixelSize());
    else
        scaleMarkedWidgets(widget);
}

} // namespace hilo
