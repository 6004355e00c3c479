#pragma once

#include <QListView>

namespace hilo {

/// The rows of a review. It keeps the chosen row in sight, or else the last, which is the win.
class MoveList : public QListView
{
    Q_OBJECT

public:
    /// A view with no model.
    explicit MoveList(QWidget *parent = nullptr);

    void reset() override;

signals:
    /// The player has clicked a row, or moved to it.
    void rowChosen(const QModelIndex &row);

private:
    void selectionChanged(const QItemSelection &chosen, const QItemSelection &dropped) override;
    void focusInEvent(QFocusEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
};

} // namespace hilo
