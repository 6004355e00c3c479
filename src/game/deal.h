#pragma once

#include "game/round.h"

namespace hilo {

/// Who answers the guesses: one who keeps a secret, or the dodger, who has none.
enum class Opponent { Secret, Dodger };

/// All that is settled before the first guess: the rules and the secret.
struct Deal
{
    Rules rules;
    std::optional<int> secret; ///< Empty for the dodger.

    /// Who answers.
    [[nodiscard]] Opponent opponent() const { return secret ? Opponent::Secret : Opponent::Dodger; }
    /// The answer to the next guess of `round`.
    [[nodiscard]] Hint answer(const Round &round, int guess) const;

    friend bool operator==(const Deal &, const Deal &) = default;
};

/// The round that these guesses make, or nothing if they could not have been played.
[[nodiscard]] std::optional<Round> replay(const Deal &deal, const QList<int> &guesses);

} // namespace hilo
