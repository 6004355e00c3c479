#pragma once

#include "game/review.h"

#include <QAbstractListModel>

namespace hilo {

/// A round's moves as the rows of a list. Once the round is over, each has its judgement too.
class MoveModel : public QAbstractListModel
{
    Q_OBJECT

public:
    using QAbstractListModel::QAbstractListModel;

    /// Shows the moves of `round`.
    void setRound(const Round &round);
    /// The move in a row.
    [[nodiscard]] Move move(int row) const { return m_moves.at(row); }
    /// Whether the rows have judgements.
    [[nodiscard]] bool isReviewed() const { return !m_judgements.isEmpty(); }
    /// The judgement in a row, if isReviewed().
    [[nodiscard]] const Judgement &judgement(int row) const { return m_judgements.at(row); }
    /// "49 of 100 left", if isReviewed().
    [[nodiscard]] QString leftText(int row) const;

    int rowCount(const QModelIndex &parent) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    QList<Move> m_moves;
    QList<Judgement> m_judgements;
};

} // namespace hilo
