#include "game/deal.h"

#include "game/dodger.h"

namespace hilo {

Hint Deal::answer(const Round &round, int guess) const
{
    return secret ? compare(guess, *secret) : dodge(round.candidates(), guess);
}

std::optional<Round> replay(const Deal &deal, const QList<int> &guesses)
{
    if (deal.secret && !deal.rules.range().contains(*deal.secret))
        return std::nullopt;
    Round round(deal.rules);
    for (const int guess : guesses) {
        if (!round.record({guess, deal.answer(round, guess)}))
            return std::nullopt;
    }
    return round;
}

} // namespace hilo
