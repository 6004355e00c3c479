#include "gui/play/movemodel.h"

#include "app/reviewwording.h"
#include "game/bestplay.h"
#include "gui/controls/phrases.h"

namespace hilo {

void MoveModel::setRound(const Round &round, Opponent opponent)
{
    const bool wasReviewed = !std::exchange(m_judgements, {}).isEmpty();
    const Range range = round.rules().range();
    m_longest = std::ranges::max(Phrases::number(range.low()), Phrases::number(range.high()), {},
                                 &QString::size);
    const QList<Move> &moves = round.moves();
    const auto kept = static_cast<int>(std::ranges::mismatch(moves, m_moves).in1 - moves.begin());
    if (kept < rowCount()) {
        beginRemoveRows({}, kept, rowCount() - 1);
        m_moves.resize(kept);
        endRemoveRows();
    }
    if (kept < moves.size()) {
        beginInsertRows({}, kept, static_cast<int>(moves.size()) - 1);
        m_moves += moves.sliced(kept);
        endInsertRows();
    }

    m_opponent = opponent;
    if (round.isOver())
        m_judgements = review(round, opponent).guesses;
    if (!m_moves.isEmpty() && (wasReviewed || round.isOver()))
        emit dataChanged(index(0), index(rowCount() - 1));
}

int MoveModel::rowCount(const QModelIndex &parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_moves.size());
}

QVariant MoveModel::data(const QModelIndex &index, int role) const
{
    if (!index.isValid() || index.row() >= rowCount())
        return {};
    if (role == Qt::DisplayRole)
        return Phrases::move(m_moves[index.row()]);
    if (role == MoveRole)
        return QVariant::fromValue(m_moves[index.row()]);
    if (role == LongestRole)
        return m_longest;
    if (m_judgements.isEmpty())
        return {};

    const Judgement &judgement = m_judgements[index.row()];
    switch (role) {
    case JudgementRole:
        return QVariant::fromValue(judgement);
    case VerdictRole:
        return verdictOf(judgement);
    case BetterRole:
        return betterThan(judgement);
    case Qt::AccessibleTextRole:
    case Qt::ToolTipRole:
        return spoken(judgement);
    default:
        return {};
    }
}

QString MoveModel::verdictOf(const Judgement &judgement)
{
    return judgement.move.hint == Hint::Correct ? tr("found")
                                                : ReviewWording::verdict(judgement.verdict);
}

QString MoveModel::betterThan(const Judgement &judgement) const
{
    if (judgement.verdict == Verdict::Best)
        return {};
    return tr("Best: %1").arg(Phrases::range(bestGuesses(judgement.candidates, m_opponent)));
}

QString MoveModel::spoken(const Judgement &judgement) const
{
    QString text = Phrases::move(judgement.move) + ": " + verdictOf(judgement);
    if (judgement.left > 0) {
        text += ", "
                + tr("%1 of %2 left")
                      .arg(Phrases::number(judgement.left),
                           Phrases::number(judgement.candidates.size()));
    }
    const QString better = betterThan(judgement);
    return better.isEmpty() ? text : text + ". " + better;
}

} // namespace hilo
