#pragma once

#include "game/gamecode.h"
#include "game/numberparser.h"
#include "game/reversemodel.h"

#include <QCoreApplication>
#include <QLocale>

namespace hilo {

/// What the console and the dialogs say, in the words of each game's own exercise.
///
/// Scripts depend on the English, character for character. A text may hold several lines, and has
/// no line end after the last.
class Wording
{
    Q_DECLARE_TR_FUNCTIONS(hilo::Wording)

public:
    /// Writes a number. The window passes one that groups the digits.
    using Digits = QString (*)(qint64);
    /// A number as the exercises write it, with no separators.
    [[nodiscard]] static QString plain(qint64 number) { return QString::number(number); }

    /// The line that opens a round.
    [[nodiscard]] static QString start(const Rules &rules);
    /// The request for the next guess.
    [[nodiscard]] static QString guessPrompt(const Round &round);
    /// The answer to the round's last guess, which was wrong.
    [[nodiscard]] static QString hint(const Round &round);
    /// Why a line was refused.
    [[nodiscard]] static QString rejection(Rejection reason, Range range, Digits digits = plain);
    /// Why a game code was refused.
    [[nodiscard]] static QString codeError(CodeError error);
    /// How a round that is over ended. `solution` is what the secret could have been.
    [[nodiscard]] static QString result(const Round &round, Range solution);
    /// The three counts, one a line.
    [[nodiscard]] static QStringList counts(Counts counts, Digits digits = plain);
    /// The counts with an asterisk for each wrong guess: the end of the quick game.
    [[nodiscard]] static QString summary(Counts counts);
    /// The last line of the classic game.
    [[nodiscard]] static QString gamesPlayed(int count);
    /// A number with two decimals and the locale's point. Its digits are 0 to 9, as everywhere.
    [[nodiscard]] static QString decimal(double number, const QLocale &locale);

    /// The line that opens a reverse round.
    [[nodiscard]] static QString thinkOfANumber(Range range);
    /// Why an answer in a reverse round cannot be true.
    [[nodiscard]] static QString conflict(const Conflict &conflict, Digits digits = plain);
    /// The end of a reverse round.
    [[nodiscard]] static QString found(const Round &round);

private:
    [[nodiscard]] static QString win(const Round &round);
    [[nodiscard]] static QString reveal(Range solution);
};

} // namespace hilo
