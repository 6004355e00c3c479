#pragma once

#include "game/round.h"

namespace hilo {

/// The answer of an opponent who has no secret. It fits every earlier answer, and keeps the larger
/// side of the candidates alive, so nothing wins in fewer guesses than halving's worst case.
[[nodiscard]] Hint dodge(Range candidates, int guess);

} // namespace hilo
