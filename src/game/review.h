#pragma once

#include "game/deal.h"

#include <functional>

namespace hilo {

/// How well a guess was chosen, whatever came of it.
enum class Verdict { Best, Good, Weak, Wasted };

/// One guess, split into what the player chose and what chance did.
struct Judgement
{
    Move move;
    Range candidates{0, 0}; ///< The numbers that were left before it.
    qint64 left = 0;        ///< How many were left after it. None, if it was correct.
    double cost = 0;        ///< How many more guesses it takes than a best one, on average.
    double luck = 0;        ///< How many guesses its answer saved, against the average answer.
    Verdict verdict = Verdict::Best;
};

/// A whole round. If it was won, then guesses = par + cost - luck.
struct Review
{
    QList<Judgement> guesses;
    double par = 0;
    double cost = 0;
    double luck = 0;
};

/// Judges each guess of `round`. It is in closed form, so the size of the range does not matter.
[[nodiscard]] Review review(const Round &round);

/// The same against an opponent. Against the dodger the measure is the worst case, with no luck.
[[nodiscard]] Review review(const Round &round, Opponent opponent);

/// Hands each judgement to `take` instead of keeping it, so that a long round needs no more memory.
/// Returns the sums, with no guesses.
Review review(const Round &round, Opponent opponent,
              const std::function<void(const Judgement &)> &take);

} // namespace hilo
