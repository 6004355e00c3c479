#pragma once

#include "app/mode.h"
#include "game/review.h"

#include <QCoreApplication>
#include <QLocale>

namespace hilo {

/// A round's review in words.
class ReviewWording
{
    Q_DECLARE_TR_FUNCTIONS(hilo::ReviewWording)

public:
    /// "best", "good", "weak" or "wasted".
    [[nodiscard]] static QString verdict(Verdict verdict);
    /// "3 guesses = 5.80 par + 1.29 choices - 4.09 luck", for a round that was won.
    [[nodiscard]] static QString sum(const Review &review, const QLocale &locale);
    /// One sentence about a round that was won, for a child, which keeps choices and luck apart.
    [[nodiscard]] static QString sentence(const Review &review, Mode mode);
    /// What hilo-cli --review prints: a row for each guess, then the sum if the round was won.
    [[nodiscard]] static QStringList table(const Round &round);

private:
    [[nodiscard]] static QString choicesAndLuck(const Review &review);
};

} // namespace hilo
