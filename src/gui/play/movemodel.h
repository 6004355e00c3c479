#pragma once

#include "game/review.h"

#include <QAbstractListModel>

namespace hilo {

/// A round's moves as the rows of a list. Once the round is over, each has its judgement too.
class MoveModel : public QAbstractListModel
{
    Q_OBJECT

public:
    /// What a row offers besides its text. All but the first two are empty until the round is over.
    enum Role {
        MoveRole = Qt::UserRole, ///< The Move.
        LongestRole,             ///< The longest number of the range, as text.
        JudgementRole,           ///< The Judgement.
        VerdictRole,             ///< The verdict in a word, which for the winning guess is kind.
        BetterRole,              ///< "Best: 37 to 64", if the guess was none of them.
    };

    using QAbstractListModel::QAbstractListModel;

    /// Shows the moves of `round`, judged as they are against `opponent`.
    void setRound(const Round &round, Opponent opponent);

    int rowCount(const QModelIndex &parent = {}) const override;
    QVariant data(const QModelIndex &index, int role) const override;

private:
    [[nodiscard]] static QString verdictOf(const Judgement &judgement);
    [[nodiscard]] QString betterThan(const Judgement &judgement) const;
    [[nodiscard]] QString spoken(const Judgement &judgement) const;

    QList<Move> m_moves;
    QList<Judgement> m_judgements;
    QString m_longest;
    Opponent m_opponent = Opponent::Secret;
};

} // namespace hilo
