#include "game/review.h"

#include "game/bestplay.h"

namespace hilo {

namespace {

Judgement judge(Range candidates, Move move, Opponent opponent)
{
    const qint64 count = candidates.size();
    if (!candidates.contains(move.guess))
        return {move, candidates, count, 1, 0, Verdict::Wasted};

    const qint64 below = candidates.offsetOf(move.guess);
    const qint64 above = count - 1 - below;
    qint64 left = 0;
    if (move.hint != Hint::Correct)
        left = move.hint == Hint::TooHigh ? below : above;

    if (opponent == Opponent::Dodger) {
        const bool best = bestGuesses(candidates, opponent).contains(move.guess);
        return {move, candidates, left, best ? 0.0 : 1.0, 0, best ? Verdict::Best : Verdict::Weak};
    }

    // Totals over all the candidates are whole numbers, so the verdict is exact.
    const qint64 afterwards = totalGuesses(below) + totalGuesses(above);
    const qint64 excess = count + afterwards - totalGuesses(count);
    Verdict verdict = Verdict::Weak;
    if (excess == 0)
        verdict = Verdict::Best;
    else if (10 * excess <= count)
        verdict = Verdict::Good;

    const auto mean = [count](qint64 total) {
        return static_cast<double>(total) / static_cast<double>(count);
    };
    return {move, candidates, left, mean(excess), mean(afterwards) - par(left), verdict};
}

} // namespace

Review review(const Round &round)
{
    return review(round, Opponent::Secret);
}

Review review(const Round &round, Opponent opponent)
{
    QList<Judgement> guesses;
    Review result = review(round, opponent, [&](const Judgement &each) { guesses.append(each); });
    result.guesses = guesses;
    return result;
}

Review review(const Round &round, Opponent opponent,
              const std::function<void(const Judgement &)> &take)
{
    Review result;
    Range candidates = round.rules().range();
    result.par = par(candidates.size(), opponent);
    for (const Move move : round.moves()) {
        const Judgement judgement = judge(candidates, move, opponent);
        take(judgement);
        result.cost += judgement.cost;
        result.luck += judgement.luck;
        candidates = narrow(candidates, move).value_or(candidates);
    }
    return result;
}

} // namespace hilo
