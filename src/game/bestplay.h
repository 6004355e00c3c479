#pragma once

#include "game/range.h"

namespace hilo {

/// The most guesses that halving needs among `count` numbers: the bit length of `count`.
[[nodiscard]] int halvingBound(qint64 count);

/// The guesses that halving makes in all, if each of `count` numbers is the secret once.
/// No plan makes fewer.
[[nodiscard]] qint64 totalGuesses(qint64 count);

/// The mean number of guesses that best play needs among `count` numbers. Zero for none.
[[nodiscard]] double par(qint64 count);

/// All the guesses with which best play can go on. The middle is one, and seldom the only one.
[[nodiscard]] Range bestGuesses(Range candidates);

} // namespace hilo
