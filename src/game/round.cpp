#include "game/round.h"

namespace hilo {

Hint compare(int guess, int secret)
{
    if (guess < secret)
        return Hint::TooLow;
    if (guess > secret)
        return Hint::TooHigh;
    return Hint::Correct;
}

std::optional<Range> narrow(Range candidates, Move move)
{
    // 64 bits, because guess + 1 and guess - 1 overflow at the ends of the widest range.
    const qint64 guess = move.guess;
    qint64 low = candidates.low();
    qint64 high = candidates.high();
    if (move.hint != Hint::TooHigh)
        low = std::max(low, move.hint == Hint::TooLow ? guess + 1 : guess);
    if (move.hint != Hint::TooLow)
        high = std::min(high, move.hint == Hint::TooHigh ? guess - 1 : guess);
    if (low > high)
        return std::nullopt;
    return Range(static_cast<int>(low), static_cast<int>(high));
}

Round::Round(const Rules &rules) : m_rules(rules), m_candidates(rules.range()) {}

bool Round::record(Move move)
{
    const std::optional<Range> left = narrow(m_candidates, move);
    if (isOver() || !m_rules.range().contains(move.guess) || !left)
        return false;

    m_moves.append(move);
    m_candidates = *left;
    ++m_counts.total;
    switch (move.hint) {
    case Hint::TooLow:
        ++m_counts.tooLow;
        break;
    case Hint::TooHigh:
        ++m_counts.tooHigh;
        break;
    case Hint::Correct:
        m_outcome = Outcome::Won;
        break;
    }
    return true;
}

void Round::giveUp()
{
    if (!isOver())
        m_outcome = Outcome::GaveUp;
}

} // namespace hilo
