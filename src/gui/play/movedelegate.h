#pragma once

#include <QStyledItemDelegate>

namespace hilo {

/// Paints a guess of a MoveModel: its hint and, in a review, the verdict, the cut and the best.
class MoveDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    using QStyledItemDelegate::QStyledItemDelegate;

    /// How tall a row is in this font.
    [[nodiscard]] static int rowHeight(const QFontMetrics &font) { return font.height() * 7 / 4; }

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;
};

} // namespace hilo
