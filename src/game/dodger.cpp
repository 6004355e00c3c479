#include "game/dodger.h"

namespace hilo {

Hint dodge(Range candidates, int guess)
{
    // One of these is negative for a guess that was ruled out, which makes its answer truthful too.
    const qint64 below = candidates.offsetOf(guess);
    const qint64 above = candidates.size() - 1 - below;
    if (below == 0 && above == 0)
        return Hint::Correct;
    // A tie could go either way. Saved rounds are replayed through this choice, so it must stay.
    if (below == above)
        return guess % 2 == 0 ? Hint::TooHigh : Hint::TooLow;
    return below > above ? Hint::TooHigh : Hint::TooLow;
}

} // namespace hilo
