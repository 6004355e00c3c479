#pragma once

#include "game/numberparser.h"
#include "game/round.h"

#include <QCoreApplication>

namespace hilo {

/// Words that several parts of the window share. Unlike Wording, they are alike for all games.
class Phrases
{
    Q_DECLARE_TR_FUNCTIONS(hilo::Phrases)

public:
    /// "1,000,000": grouped as the locale does it. The digits are 0 to 9, as on the keypad.
    [[nodiscard]] static QString number(qint64 number);
    /// "500,000.50": the same with two decimals, for a number that is not negative.
    [[nodiscard]] static QString decimal(double number);
    /// "Classic 1–100", or "-20 to 20".
    [[nodiscard]] static QString game(const Rules &rules);
    /// "37 to 64", or just "10".
    [[nodiscard]] static QString range(Range range);
    /// "50 is too high". It names the guess, since a bare "lower" can be read two ways.
    [[nodiscard]] static QString move(Move move);
    /// "49 numbers left".
    [[nodiscard]] static QString numbersLeft(qint64 count);
    /// "You already knew it was below 88.", if `guess` is none of the `candidates`. Else empty.
    [[nodiscard]] static QString alreadyKnown(Range candidates, int guess);
    /// The same for the last guess of a round.
    [[nodiscard]] static QString alreadyKnown(const Round &round);
    /// Why a text was refused, in a child's words.
    [[nodiscard]] static QString rejection(Rejection reason, Range range);
    /// What Hint says: one number, since a span would be taken for the place of the secret.
    [[nodiscard]] static QString advice(Range candidates);
    /// What to pass to tr() so that it picks the plural for a count that may not fit an int.
    [[nodiscard]] static int plural(qint64 count);
};

} // namespace hilo
