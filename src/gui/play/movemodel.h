#pragma once

#include "game/round.h"

#include <QAbstractListModel>

namespace hilo {

/// A round's moves as the rows of a list.
class MoveModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Shows the moves of `round`.
    void setRound(const Round &round);
    /// The move in a row.
    [[nodiscard]] Move move(int row) const { return m_moves.at(row); }

    int rowCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<Move> m_moves;
};

} // namespace hilo
