#include "gui/play/movemodel.h"

#include "app/reviewwording.h"
#include "gui/play/phrases.h"

namespace hilo {

void MoveModel::setRound(const Round &round)
{
    beginResetModel();
    m_moves = round.moves();
    m_judgements = round.isOver() ? review(round).guesses : QList<Judgement>();
    endResetModel();
}

QString MoveModel::leftText(int row) const
{
    return tr("%1 of %2 left").arg(judgement(row).left).arg(judgement(row).candidates.size());
}

int MoveModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_moves.size());
}

QVariant MoveModel::data(const QModelIndex &index, int role) const
{
    const int row = index.row();
    if (role == Qt::AccessibleTextRole && isReviewed()) {
        return Phrases::move(move(row)) + ": " + ReviewWording::verdict(judgement(row).verdict)
               + ", " + leftText(row);
    }
    if (role == Qt::DisplayRole)
        return Phrases::move(move(row));
    return {};
}

} // namespace hilo
