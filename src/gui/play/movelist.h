#pragma once

#include "gui/play/movemodel.h"

#include <QListView>

namespace hilo {

/// A view of the guesses: a strip of the latest while a round is on, or the rows of its review.
class MoveList : public QListView
{
    Q_OBJECT

public:
    /// A view with no model.
    explicit MoveList(QWidget *parent = nullptr);

    /// Shows `moves` side by side, or one below the other. The model must outlive the view's use.
    void setMoves(MoveModel &moves, Qt::Orientation direction);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override { return {0, sizeHint().height()}; }

signals:
    /// The player has clicked a row, or moved to it.
    void rowChosen(const QModelIndex &row);

private:
    void focusInEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void showLatest();
};

} // namespace hilo
