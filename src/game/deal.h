#pragma once

#include "game/round.h"

namespace hilo {

/// All that is settled before the first guess: the rules and the secret.
struct Deal
{
    Rules rules;
    int secret = 0;

    friend bool operator==(const Deal &, const Deal &) = default;
};

/// The round that these guesses make, or nothing if they could not have been played.
[[nodiscard]] std::optional<Round> replay(const Deal &deal, const QList<int> &guesses);

} // namespace hilo
