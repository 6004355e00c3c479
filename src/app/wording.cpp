#include "app/wording.h"

namespace hilo {

QString Wording::start(const Rules &rules)
{
    QString text = tr("Guess the secret number between %1 and %2");
    if (rules.game() == Game::Quick)
        text = tr("Guess the number between %1 and %2, or enter -1 to give up.");
    else if (rules.game() == Game::Thousand)
        text = tr("Guess a number between %1 and %2.");
    return text.arg(rules.range().low()).arg(rules.range().high());
}

QString Wording::guessPrompt(const Round &round)
{
    const bool next = round.rules().game() == Game::Quick && !round.moves().isEmpty();
    return next ? tr("Next guess: ") : tr("Your guess: ");
}

QString Wording::hint(const Round &round)
{
    const bool low = round.moves().last().hint == Hint::TooLow;
    switch (round.rules().game()) {
    case Game::Quick:
        return low ? tr("Your guess is too low.") : tr("Your guess is too high.");
    case Game::Thousand:
        return low ? tr("Too low. Try again.") : tr("Too high. Try again.");
    case Game::Classic:
    case Game::Custom:
        break;
    }
    return (low ? tr("Your guess #%1 was low") : tr("Your guess #%1 was high"))
        .arg(round.counts().total);
}

QString Wording::rejection(Rejection reason, Range range, Digits digits)
{
    switch (reason) {
    case Rejection::AboveMaximum:
        return tr("Error: Above maximum value of %1").arg(digits(range.high()));
    case Rejection::BelowMinimum:
        return tr("Error: Below minimum value of %1").arg(digits(range.low()));
    case Rejection::TooLong:
        return tr("Error: Line is longer than %1 characters").arg(maxLineLength);
    case Rejection::NotANumber:
        break;
    }
    return tr("Invalid integer");
}

QString Wording::codeError(CodeError error)
{
    return error == CodeError::Mistyped
               ? tr("That code is mistyped. Please check each character.")
               : tr("That code is mistyped, or needs a newer version of HiLo.");
}

QString Wording::result(const Round &round, Range solution)
{
    QString text =
        round.outcome() == Outcome::Won ? win(round) : tr("You gave up. %1").arg(reveal(solution));
    switch (round.rules().game()) {
    case Game::Quick:
        return text + '\n' + summary(round.counts());
    case Game::Thousand:
        return text;
    case Game::Classic:
    case Game::Custom:
        break;
    }
    return text + '\n'; // An empty line follows.
}

QString Wording::win(const Round &round)
{
    switch (round.rules().game()) {
    case Game::Quick:
        return tr("You've guessed correct!");
    case Game::Thousand:
        return tr("Congratulations. You guessed the number!");
    case Game::Classic:
    case Game::Custom:
        break;
    }
    const int total = round.counts().total;
    return tr("Your guess #%1 was correct").arg(total) + '\n' + tr("Congratulations!") + '\n'
           + tr("You got the right number in %n guess(es).", nullptr, total);
}

QString Wording::reveal(Range solution)
{
    if (solution.size() > 1)
        return tr("The numbers from %1 to %2 were still possible.")
            .arg(solution.low())
            .arg(solution.high());
    return tr("The number was %1.").arg(solution.low());
}

QStringList Wording::counts(Counts counts, Digits digits)
{
    return {tr("Total guesses: %1").arg(digits(counts.total)),
            tr("Too low: %1").arg(digits(counts.tooLow)),
            tr("Too high: %1").arg(digits(counts.tooHigh))};
}

QString Wording::summary(Counts counts)
{
    const auto asterisks = [](int count) {
        return count > 0 ? ' ' + QString(count, '*') : QString();
    };
    QStringList lines = Wording::counts(counts);
    lines[1] += asterisks(counts.tooLow);
    lines[2] += asterisks(counts.tooHigh);
    return lines.join('\n');
}

QString Wording::gamesPlayed(int count)
{
    return tr("%n game(s) were played.", nullptr, count);
}

QString Wording::decimal(double number, const QLocale &locale)
{
    return QString::number(number, 'f', 2).replace('.', locale.decimalPoint());
}

QString Wording::thinkOfANumber(Range range)
{
    return tr("Think of a number between %1 and %2.").arg(range.low()).arg(range.high());
}

QString Wording::conflict(const Conflict &conflict, Digits digits)
{
    const bool high = conflict.refused.hint == Hint::TooHigh;
    if (!conflict.earlier) {
        return (high ? tr("That cannot be: you say %1 is too high, but %1 is the lowest number.")
                     : tr("That cannot be: you say %1 is too low, but %1 is the highest number."))
            .arg(digits(conflict.refused.guess));
    }
    return (high ? tr("That cannot be: you say %1 is too high, but you said %2 is too low.")
                 : tr("That cannot be: you say %1 is too low, but you said %2 is too high."))
        .arg(digits(conflict.refused.guess), digits(conflict.earlier->guess));
}

QString Wording::found(const Round &round)
{
    return tr("I found your number in %n guess(es).", nullptr, round.counts().total);
}

} // namespace hilo
