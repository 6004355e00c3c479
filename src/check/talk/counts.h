#pragma once

#include "game/round.h"

#include <QMap>
#include <QString>

namespace hilo::check {

/// A number that the words around it call a number of guesses.
struct Claim
{
    qint64 number = 0;
    bool ofWrongOnes = false;
    bool ofAllRounds = false; ///< It may be a running total.
    bool understood = false;  ///< No word near it could give it another meaning.
};

/// The one such number in `text`, if there is exactly one.
[[nodiscard]] std::optional<Claim> claimIn(const QString &text);

/// Each number that `text` plainly gives for the tries that are still to come.
[[nodiscard]] QList<qint64> allowancesIn(const QString &text);

/// What a summary says about the guesses on one side.
struct Tally
{
    QList<qint64> numbers;
    bool starsBeside = false; ///< On the label's own line. Others may belong to the next label.
    QList<qint64> stars;      ///< The length of each row of asterisks.
    bool understood = true;   ///< The label cannot be about the other side, as "Smaller" can.
};

/// The tallies of the low and the high guesses in a summary.
[[nodiscard]] QMap<Hint, Tally> talliesIn(const QString &text);

} // namespace hilo::check
