#pragma once

#include "game/review.h"

#include <QCoreApplication>
#include <QLocale>

namespace hilo {

/// A round's review in words. The sentences are for a child, and for a round that was won.
class ReviewWording
{
    Q_DECLARE_TR_FUNCTIONS(hilo::ReviewWording)

public:
    /// "best", "good", "weak" or "wasted".
    [[nodiscard]] static QString verdict(Verdict verdict);
    /// "3 guesses = 5.80 par + 1.29 choices - 4.09 luck", for a win in that many `guesses`.
    [[nodiscard]] static QString sum(int guesses, const Review &review, const QLocale &locale);
    /// What hilo-cli --review prints, a line at a time: the guesses, then the sum if it was won.
    static void table(const Round &round, Opponent opponent,
                      const std::function<void(const QString &)> &print);

    /// Praises what was done well, and then keeps choices and luck apart.
    [[nodiscard]] static QString choicesAndLuck(const Review &review);
    /// The same for a round with no luck in it.
    [[nodiscard]] static QString choicesAlone(const Review &review);
    /// The same for a round in which HiLo chose.
    [[nodiscard]] static QString luckAlone(const Review &review);

private:
    [[nodiscard]] static QString praise(const Review &review);
    [[nodiscard]] static QString hint(Hint hint);
};

} // namespace hilo
