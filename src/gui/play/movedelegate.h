#pragma once

#include "gui/look/figure.h"
#include "gui/play/movemodel.h"

#include <QStyledItemDelegate>

namespace hilo {

/// Paints a row of the list of guesses: the hint and, in a review, the verdict and the cut.
class MoveDelegate : public QStyledItemDelegate
{
    Q_OBJECT

public:
    /// The model must outlive the painting.
    MoveDelegate(const MoveModel &moves, QObject *parent)
        : QStyledItemDelegate(parent), m_moves(moves)
    {}

    QSize sizeHint(const QStyleOptionViewItem &option, const QModelIndex &index) const override;
    void paint(QPainter *painter, const QStyleOptionViewItem &option,
               const QModelIndex &index) const override;

private:
    const MoveModel &m_moves;
};

} // namespace hilo
