#include "gui/play/movemodel.h"

#include "gui/play/phrases.h"

namespace hilo {

void MoveModel::setRound(const Round &round)
{
    beginResetModel();
    m_moves = round.moves();
    endResetModel();
}

int MoveModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_moves.size());
}

QVariant MoveModel::data(const QModelIndex &index, int role) const
{
    if (role == Qt::DisplayRole)
        return Phrases::move(move(index.row()));
    return {};
}

} // namespace hilo
