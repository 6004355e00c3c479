// Playing every ending on purpose: HiLo learns a secret in one run, and uses it in the next.

#include "check/judge/studies.h"

namespace hilo::check {

using End = Played::End;

namespace {

using Guesses = QList<qint64>;

/// `count` misses that close in on the secret from both sides, so that no hint has ruled one out.
Guesses missesAround(qint64 secret, qint64 count, Range range)
{
    const qint64 below =
        std::min(secret - range.low(), std::max((count + 1) / 2, count - (range.high() - secret)));
    const qint64 above = std::min(range.high() - secret, count - below);
    Guesses misses;
    for (qint64 away = below; away > 0; --away)
        misses << secret - away;
    for (qint64 away = above; away > 0; --away)
        misses << secret + away;
    while (!misses.isEmpty() && misses.size() < count)
        misses << misses.last();
    return misses;
}

/// The guesses of every path, for one secret. What follows a round is for Rematch to play.
QList<Guesses> pathsTo(qint64 secret, Range range, std::optional<int> tries)
{
    const qint64 low = range.low();
    const qint64 high = range.high();
    const Guesses win{secret};
    QList<Guesses> paths{
        win,                                  // A win at the first guess
        {low, low + 1, secret},               // A miss at the one end
        {high, high - 1, secret},             // A miss at the other
        missesAround(secret, 2, range) + win, // A miss by one, on each side
    };
    if (tries) {
        paths << missesAround(secret, *tries - 1, range) + win; // A win on the last try
        paths << missesAround(secret, *tries, range);           // A loss
    }
    return paths;
}

/// Adds rounds until some secrets are known, and returns the rounds that found those.
QList<Played> learnSecrets(Exam &exam, Rounds &rounds)
{
    constexpr int mostSearches = 12;
    const Range range = exam.range();
    QList<Played> found;
    for (int number = 0; number < mostSearches && found.size() < thresholds::secrets; ++number) {
        rounds.all += exam.findSecret({exam.freshSteering()}, {exam.anyOpeningGuess()});
        const Played &round = rounds.all.last();
        if (round.last.state == State::Silent
            || std::max(rounds.ending(End::NoNumberLeft).size(), rounds.ending(End::Broke).size())
                   >= thresholds::sightings)
            break;
        // The paths need room on both sides, which a small range seldom has.
        const bool isGood = round.secret && range.contains(*round.secret - 2)
                            && range.contains(*round.secret + 2)
                            && std::ranges::count(found, round.secret, &Played::secret) == 0;
        if (isGood || (round.secret && number >= mostSearches - thresholds::secrets))
            found << round;
    }
    return found;
}

} // namespace

Rounds::Rounds(Exam &exam)
{
    const Range range = exam.range();
    const std::optional<int> tries = exam.player().tries();
    const QList<Played> found = learnSecrets(exam, *this);
    // The secrets take turns. Where runs do not repeat, these are rounds like any other.
    for (qsizetype index = 0; !found.isEmpty(); ++index) {
        const Played &known = found[index % found.size()];
        const QList<Guesses> paths = pathsTo(known.low, range, tries);
        if (index == paths.size())
            break;
        if (!std::ranges::all_of(paths[index],
                                 [range](qint64 each) { return range.contains(each); }))
            continue;
        Played round = exam.play(known.setup, paths[index]);
        // If the right guess gets no hint and a new draw, what follows is another round. A last
        // try may get those as a miss, where runs do not repeat.
        const qsizetype hit = round.guesses.indexOf(known.low);
        const bool ranOn = round.secret != known.secret && hit >= 0 && hit + 1 != tries
                           && !round.draws.isEmpty() && !round.replies[hit].draws.isEmpty()
                           && !exam.player().replies().read(round.replies[hit]).side;
        if (ranOn)
            round = exam.play(known.setup, round.guesses.first(hit + 1), Player::Then::Stop);
        // No hint need follow the last miss of a loss, so only the secret tells that it was one.
        const bool isLoss = round.end == End::Lost && !round.draws.isEmpty()
                            && round.allows(known.low) && round.guesses.last() != known.low;
        if (ranOn || isLoss || (round.low == known.low && round.high == known.low))
            round.secret = round.low = round.high = known.low;
        // A number may end the round for another reason, as 0 often does.
        if (round.end == End::Won && round.secret != known.secret
            && !exam.player().replies().read(round.last).praises) {
            round.end = End::Unclear;
            round.secret.reset();
        }
        all << round;
    }

    // With few tries, a win by halving takes many rounds.
    const qint64 most =
        12 + std::min<qint64>(300, 24 * range.size() >> (std::min(tries.value_or(30), 30) - 1));
    for (int number = 0;
         number < most && canBeWon() && ending(End::Broke).size() < thresholds::sightings
         && std::ranges::count_if(all, &Played::isCleanWin) < thresholds::wins;
         ++number)
        all << exam.playAny();
    std::ranges::copy_if(all, std::back_inserter(won), &Played::isCleanWin);
    std::ranges::stable_sort(won, {}, [](const Played &each) { return each.counts.total; });
}

QList<Played> Rounds::ending(End end) const
{
    QList<Played> rounds = all;
    rounds.removeIf([end](const Played &each) {
        return each.end != end
               || (!each.isFamiliar && (end == End::NoNumberLeft || end == End::Outside));
    });
    return rounds;
}

bool Rounds::canBeWon() const
{
    return std::ranges::any_of(all, &Played::isCleanWin) && ending(End::NoNumberLeft).isEmpty();
}

} // namespace hilo::check
