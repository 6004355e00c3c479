#include "gui/controls/phrases.h"

#include "app/wording.h"

namespace hilo {

QString Phrases::number(qint64 number)
{
    if (QLocale().language() == QLocale::C) // With none set, nothing is grouped.
        return QString::number(number);
    QString text = number < 0 ? "-" : "";
    for (const char32_t character : QLocale().toString(qAbs(number)).toUcs4()) {
        text += QChar::isDigit(character) ? QString::number(QChar::digitValue(character))
                                          : QString::fromUcs4(&character, 1);
    }
    return text;
}

QString Phrases::decimal(double number)
{
    const qint64 hundredths = qRound64(number * 100);
    return Phrases::number(hundredths / 100) + QLocale().decimalPoint()
           + QString::number(hundredths % 100).rightJustified(2, '0');
}

QString Phrases::game(const Rules &rules)
{
    switch (rules.game()) {
    case Game::Quick:
        return tr("Quick 1–32");
    case Game::Classic:
        return tr("Classic 1–100");
    case Game::Thousand:
        return tr("Thousand 1–1000");
    case Game::Custom:
        break;
    }
    return tr("%1 to %2").arg(number(rules.range().low()), number(rules.range().high()));
}

QString Phrases::range(Range range)
{
    return range.size() == 1 ? number(range.low())
                             : tr("%1 to %2").arg(number(range.low()), number(range.high()));
}

QString Phrases::move(Move move)
{
    if (move.hint == Hint::Correct)
        return tr("%1 is correct").arg(number(move.guess));
    return (move.hint == Hint::TooLow ? tr("%1 is too low") : tr("%1 is too high"))
        .arg(number(move.guess));
}

QString Phrases::numbersLeft(qint64 count)
{
    return tr("%1 number(s) left", nullptr, plural(count)).arg(number(count));
}

QString Phrases::alreadyKnown(Range candidates, int guess)
{
    if (candidates.contains(guess))
        return {};
    return guess > candidates.high()
               ? tr("You already knew it was below %1.").arg(number(candidates.high() + 1))
               : tr("You already knew it was above %1.").arg(number(candidates.low() - 1));
}

QString Phrases::alreadyKnown(const Round &round)
{
    if (round.moves().isEmpty() || round.moves().last().hint == Hint::Correct)
        return {};
    const Move last = round.moves().last();
    const Range left = round.candidates();
    // The tightest guess on that side. If the last guess was new, it is that one, made only once.
    const int limit = last.hint == Hint::TooHigh ? left.high() + 1 : left.low() - 1;
    const bool wasNew = last.guess == limit && round.moves().count(last) == 1;
    return wasNew ? QString() : alreadyKnown(left, last.guess);
}

QString Phrases::rejection(Rejection reason, Range range)
{
    if (reason == Rejection::AboveMaximum || reason == Rejection::BelowMinimum)
        return Wording::rejection(reason, range, number);
    return tr("Please use a whole number from %1 to %2.")
        .arg(number(range.low()), number(range.high()));
}

QString Phrases::advice(Range candidates)
{
    return (candidates.size() == 1 ? tr("Try %1, the only number left.")
                                   : tr("Try %1, the middle of what is left."))
        .arg(number(candidates.middle()));
}

int Phrases::plural(qint64 count)
{
    // Plural rules look only at the last digits of a large number.
    constexpr int million = 1'000'000;
    return static_cast<int>(count < million ? count : million + count % million);
}

} // namespace hilo
