#include "game/deal.h"

namespace hilo {

std::optional<Round> replay(const Deal &deal, const QList<int> &guesses)
{
    if (!deal.rules.range().contains(deal.secret))
        return std::nullopt;
    Round round(deal.rules);
    for (const int guess : guesses) {
        if (!round.record({guess, compare(guess, deal.secret)}))
            return std::nullopt;
    }
    return round;
}

} // namespace hilo
