#include "gui/play/phrases.h"

namespace hilo {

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
    return tr("%1 to %2").arg(rules.range().low()).arg(rules.range().high());
}

QString Phrases::range(Range range)
{
    return range.size() == 1 ? QString::number(range.low())
                             : tr("%1 to %2").arg(range.low()).arg(range.high());
}

QString Phrases::move(Move move)
{
    if (move.hint == Hint::Correct)
        return tr("%1 is correct").arg(move.guess);
    return (move.hint == Hint::TooLow ? tr("%1 is too low") : tr("%1 is too high")).arg(move.guess);
}

QString Phrases::numbersLeft(qint64 count)
{
    return tr("%1 number(s) left", nullptr, plural(count)).arg(count);
}

int Phrases::plural(qint64 count)
{
    // Plural rules look only at the last digits of a large number.
    constexpr int million = 1'000'000;
    return static_cast<int>(count < million ? count : million + count % million);
}

} // namespace hilo
