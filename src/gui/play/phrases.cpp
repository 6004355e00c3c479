#include "gui/play/phrases.h"

namespace hilo {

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
