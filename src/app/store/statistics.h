#pragma once

#include "app/store/savedround.h"

#include <QMap>

namespace hilo {

/// What the finished rounds of one game add up to.
struct Statistics
{
    Rules rules;
    Opponent opponent = Opponent::Secret;
    int won = 0;
    int givenUp = 0;
    int flawless = 0;                 ///< Wins in which every choice was best.
    int withoutRecord = 0;            ///< Rounds that had help, or a secret that could be known.
    QMap<int, int> wins;              ///< How many wins took each number of guesses.
    QMap<int, int> winsWithoutRecord; ///< The part of `wins` that sets no record.
    std::optional<int> best;          ///< The fewest guesses in a win that can set a record.

    /// How many rounds have ended.
    [[nodiscard]] int played() const { return won + givenUp; }
    /// The mean number of guesses in a win.
    [[nodiscard]] std::optional<double> mean() const;
};

/// One entry for each of the three named games, played or not, then one for each custom range,
/// then one for each game that was played against the dodger.
[[nodiscard]] QList<Statistics> statisticsOf(const QList<SavedRound> &rounds);

/// The rounds as CSV, oldest first. Each cell is a plain number, a date or a fixed word, so a
/// spreadsheet reads none as a formula.
[[nodiscard]] QByteArray toCsv(QList<SavedRound> rounds, QChar separator = ',');

/// Whether `round` sets a record that none of the other `rounds` has reached.
[[nodiscard]] bool isNewBest(const SavedRound &round, const QList<SavedRound> &rounds);

} // namespace hilo
