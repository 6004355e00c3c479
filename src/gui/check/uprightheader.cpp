#include "gui/check/uprightheader.h"

#include "gui/look/theme.h"

#include <QPainter>

namespace hilo {

UprightHeader::UprightHeader(QWidget *parent) : QHeaderView(Qt::Horizontal, parent)
{
    setMinimumSectionSize(1);
    setSectionResizeMode(QHeaderView::ResizeToContents);
}

void UprightHeader::paintSection(QPainter *painter, const QRect &rect, int section) const
{
    const Theme theme(palette());
    const int gap = fontMetrics().height() / 4;
    painter->fillRect(rect, theme.panel());
    painter->setPen(theme.text());
    if (section == 0) {
        painter->drawText(rect.adjusted(gap, 0, 0, -gap), Qt::AlignBottom, textOf(section));
        return;
    }
    painter->save();
    painter->translate(rect.bottomLeft());
    painter->rotate(-90);
    painter->drawText(QRect(gap, 0, rect.height(), rect.width()),
                      Qt::AlignVCenter | Qt::AlignLeft | Qt::AlignAbsolute, textOf(section));
    painter->restore();
}

QSize UprightHeader::sectionSizeFromContents(int section) const
{
    const int line = fontMetrics().height();
    return {line * 5 / 4,
            (section == 0 ? line : fontMetrics().horizontalAdvance(textOf(section))) + line / 2};
}

QString UprightHeader::textOf(int section) const
{
    return model()->headerData(section, Qt::Horizontal).toString();
}

} // namespace hilo
