#include "gui/look/textscale.h"

#include <QApplication>

namespace hilo {

namespace {

constexpr auto scaleInUse = "scaleInUse";

QFont systemFontTimes(qreal scale)
{
    QFont font = QApplication::font();
    // Whole pixels: each distinct size costs a glyph cache, and a drag passes through many.
    font.setPixelSize(qRound(QFontInfo(font).pixelSize() * scale));
    return font;
}

} // namespace

void scaleText(QWidget &root, qreal scale)
{
    root.setProperty(scaleInUse, scale);
    root.setFont(systemFontTimes(scale));
    for (QWidget *widget : root.findChildren<QWidget *>()) {
        const QVariant own = widget->property("textScale");
        const bool strong = widget->property("strong").toBool();
        if (!own.isValid() && !strong)
            continue;
        QFont font = systemFontTimes(scale * (own.isValid() ? own.toReal() : 1));
        font.setBold(strong);
        widget->setFont(font);
    }
}

void matchTextScale(QWidget &widget)
{
    qreal scale = 1;
    for (const QWidget *above = widget.parentWidget(); above; above = above->parentWidget()) {
        if (const QVariant inUse = above->property(scaleInUse); inUse.isValid())
            scale = inUse.toReal();
    }
    scaleText(widget, scale);
}

} // namespace hilo
