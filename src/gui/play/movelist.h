#pragma once

#include "gui/play/movemodel.h"

#include <QListView>

namespace hilo {

/// The list of guesses, which turns into the review when the round ends.
class MoveList : public QListView
{
    Q_OBJECT

public:
    /// An empty list.
    explicit MoveList(QWidget *parent = nullptr);

    /// Shows the moves of `round`.
    void setRound(const Round &round);

private:
    void focusInEvent(QFocusEvent *event) override;
    void paintEvent(QPaintEvent *event) override;

    MoveModel m_moves;
};

} // namespace hilo
