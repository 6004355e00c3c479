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

QString Phrases::alreadyKnown(const Round &round)
{
    if (round.moves().isEmpty() || round.moves().last().hint == Hint::Correct)
        return {};
    const Move last = round.moves().last();
    const bool high = last.hint == Hint::TooHigh;
    // The tightest guess on that side. If the last guess was new, it is that one, made only once.
    const int limit = high ? round.candidates().high() + 1 : round.candidates().low() - 1;
    if (last.guess == limit && round.moves().count(last) == 1)
        return {};
    return (high ? tr("You already knew it was below %1.")
                 : tr("You already knew it was above %1."))
        .arg(number(limit));
}

QString Phrases::rejection(Rejection reason, Range range)
{
    if (reason == Rejection::AboveMaximum || reason == Rejection::BelowMinimum)
        return Wording::rejection(reason, range);
    return tr("Please use a whole number from %1 to %2.")
        .arg(number(range.low()), number(range.high()));
}

QString Phrases::advice(Range best, Range candidates)
{
    if (candidates.size() == 1)
        return tr("Only %1 is left, so that must be it.").arg(number(candidates.low()));
    // The middle, since the promise does not hold for every best guess.
    const qint64 most = candidates.size() / 2;
    return tr("Best: %1. Try %2: whatever the answer, at most %3 number(s) are left.", nullptr,
              plural(most))
        .arg(range(best), number(candidates.middle()), number(most));
}

int Phrases::plural(qint64 count)
{
    // Plural rules look only at the last digits of a large number.
    constexpr int million = 1'000'000;
    return static_cast<int>(count < million ? count : million + count % million);
}

} // namespace hilo
