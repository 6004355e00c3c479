#pragma once

#include "game/deal.h"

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

/// Par against an opponent. The dodger leaves no luck to average over, so there it is the bound.
[[nodiscard]] double par(qint64 count, Opponent opponent);

/// The best guesses against an opponent. Against the dodger, all that keep within the bound.
[[nodiscard]] Range bestGuesses(Range candidates, Opponent opponent);

/// The most stars that a round can earn.
inline constexpr int mostStars = 3;

/// The stars that a round earns: three for a win within halvingBound(), so halving always gets
/// them, two for one within three guesses more, one for any other win, and else none.
[[nodiscard]] int starsFor(const Round &round);

} // namespace hilo
