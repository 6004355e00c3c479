#pragma once

#include "game/deal.h"

namespace hilo {

/// The three ways to play: find a secret, catch the dodger, or let HiLo guess.
enum class Mode { Secret, Dodger, Reverse };

/// Who answers the player's guesses, in a mode in which the player guesses.
[[nodiscard]] constexpr Opponent opponentIn(Mode mode)
{
    return mode == Mode::Dodger ? Opponent::Dodger : Opponent::Secret;
}

} // namespace hilo
