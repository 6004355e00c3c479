#pragma once

#include "game/round.h"

namespace hilo {

/// The classic mistakes in a binary search.
enum class Slip {
    None,
    LowIsMid, ///< `low = mid`, in place of `mid + 1`.
    LessThan, ///< `while (low < high)`, in place of `<=`.
    Overflow, ///< `(low + high) / 2` in 32 bits.
};

/// A binary search for one secret, a line of code at a time.
struct Search
{
    /// The lines of the code.
    enum class Line { Start, While, Middle, Ask, IfCorrect, IfLow, ElseHigh, NotFound };

    /// The variables after a line has run.
    struct Step
    {
        Line line = Line::Start;
        qint64 low = 0;
        qint64 high = 0;
        std::optional<qint64> mid = {};
        std::optional<Hint> answer = {};
    };

    /// How it ends.
    enum class End {
        Found,
        GivesUp, ///< The loop ends first.
        Loops,   ///< A turn of the loop changes nothing, so it would go on for ever.
        Refused, ///< It guesses outside the range.
    };

    QList<Step> steps;
    QList<qint64> guesses;
    End end = End::GivesUp;
};

/// Runs the search with that slip against the rules. `secret` must be in `range`.
[[nodiscard]] Search search(Range range, int secret, Slip slip);

/// Every number of `range` or, if it has more than `most`, that many evenly spread, with both ends.
[[nodiscard]] QList<int> sampleOf(Range range, int most);

} // namespace hilo
