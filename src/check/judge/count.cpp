// Whether the number of guesses that a program reports after a win is right.

#include "check/judge/studies.h"
#include "check/talk/counts.h"
#include "check/talk/words.h"

namespace hilo::check {

namespace {

/// A round that was won, and the count that it reported.
struct Reported
{
    Played round;
    Claim claim;

    /// How many more it reports than HiLo made.
    [[nodiscard]] qint64 excess() const { return claim.number - round.counts.total; }
};

/// A win at the first guess often has words of its own.
bool isTelling(const Played &round, Range range)
{
    return round.isCleanWin() && (round.counts.total > 1 || range.size() <= 2);
}

qsizetype lengthsAmong(const QList<Played> &rounds)
{
    QSet<int> lengths;
    for (const Played &round : rounds)
        lengths << round.counts.total;
    return lengths.size();
}

/// First rounds that were won, of more than one length if that can be had.
QList<Played> firstRounds(Exam &exam)
{
    constexpr int mostRounds = 30;
    QList<Played> rounds = exam.study<Attempts>().won;
    for (int number = 0;; ++number) {
        rounds.removeIf([&exam](const Played &each) { return !isTelling(each, exam.range()); });
        if (number == mostRounds
            || (rounds.size() >= thresholds::countedRounds && lengthsAmong(rounds) > 1))
            return rounds;
        rounds << exam.play({exam.anyOpeningGuess()});
    }
}

/// Some programs give the count only with one kind of praise.
QList<Reported> claimsAmong(const QList<Played> &rounds)
{
    QList<Reported> claims;
    for (const Played &round : rounds) {
        if (const std::optional<Claim> claim = claimIn(round.last.text))
            claims.append({round, *claim});
    }
    return claims;
}

/// The claims that are too small, of a counter that misses some guesses and not others. None if the
/// number may be something else: a limit, which stays, or the tries that are left, which fall.
QList<Reported> unevenlyShort(QList<Reported> claims)
{
    const auto rises = [&claims](const Reported &one) {
        return std::ranges::any_of(claims, [&one](const Reported &other) {
            return other.round.counts.total > one.round.counts.total
                   && other.claim.number > one.claim.number;
        });
    };
    const auto isPlain = [](const Reported &each) {
        return each.excess() <= 0 && !each.claim.ofWrongOnes && !each.claim.ofAllRounds;
    };
    if (std::ranges::none_of(claims, rises) || !std::ranges::all_of(claims, isPlain))
        return {};
    claims.removeIf([](const Reported &each) { return each.excess() == 0; });
    return claims;
}

Evidence accusation(Exam &exam, const QString &message, const QList<Reported> &claims, int needed)
{
    const Reported &shortest = *std::ranges::min_element(
        claims, {}, [](const Reported &each) { return each.round.transcript.size(); });
    const bool understood =
        std::ranges::all_of(claims, [](const Reported &each) { return each.claim.understood; });
    return Evidence::worded(message.arg(shortest.round.counts.total).arg(shortest.claim.number),
                            shortest.round.transcript, understood, {claims.size(), needed})
        .unless(exam.study<Learning>().doubt());
}

Evidence unreadable(const Played &round)
{
    return Evidence::nothing(
        Exam::tr("HiLo won on guess %1, and cannot tell what the program means to count.")
            .arg(round.counts.total),
        round.transcript);
}

QString allRight()
{
    return Exam::tr("The number of guesses that it reports is right.");
}

/// With the first round's count right, whether a later one's starts afresh.
Evidence checkLaterRounds(Exam &exam, int expected)
{
    const auto &rematch = exam.study<Rematch>();
    if (!rematch.isOffered())
        return Evidence::right(allRight());

    constexpr int mostRounds = 60;
    QList<Played> later;
    std::optional<Talk> talk;
    for (int number = 0; number < mostRounds && later.size() < thresholds::countedRounds;
         ++number) {
        if (!talk || !rematch.goOn(*talk))
            talk = exam.talk();
        const Played round = exam.player().play(*talk, {exam.anyOpeningGuess()});
        if (round.earlierRounds > 0 && isTelling(round, exam.range()))
            later << round;
    }

    QList<Reported> wrong = claimsAmong(later);
    wrong.removeIf([expected](const Reported &each) { return each.excess() == expected; });
    if (wrong.isEmpty())
        return Evidence::right(allRight(), {later.size(), thresholds::sightings});
    // A counter that is never set back has the earlier guesses in it, with or without the winners.
    const bool carried = std::ranges::all_of(wrong, [expected](const Reported &each) {
        const qint64 extra = each.excess() - expected;
        return qAbs(extra - each.round.earlierGuesses) <= each.round.earlierRounds;
    });
    if (!carried)
        return unreadable(wrong.first().round);
    return accusation(exam,
                      Exam::tr("In a later round HiLo won on guess %1, and it reports %2: set the "
                               "counter back at the start of each round."),
                      wrong, thresholds::sightings)
        .unless(
            std::ranges::any_of(wrong, [](const Reported &each) { return each.claim.ofAllRounds; })
                ? Exam::tr("It may mean the total of all rounds.")
                : QString());
}

} // namespace

Evidence checkCount(Exam &exam)
{
    if (!exam.study<Attempts>().canBeWon())
        return Evidence::blocked();
    const QList<Played> rounds = firstRounds(exam);
    if (rounds.size() < thresholds::countedRounds || lengthsAmong(rounds) < 2)
        return Evidence::nothing(Exam::tr("Too few rounds were won to check the count."));

    const QList<Reported> claims = claimsAmong(rounds);
    const auto allClaim = [&claims](auto test) {
        return !claims.isEmpty() && std::ranges::all_of(claims, test);
    };
    const auto allPrint = [&rounds](int excess) {
        return std::ranges::all_of(rounds, [excess](const Played &each) {
            return numbersIn(each.last.text).contains(each.counts.total + excess);
        });
    };
    if (allClaim([](const Reported &each) { return each.excess() == 0; }))
        return checkLaterRounds(exam, 0);
    if (allClaim(
            [](const Reported &each) { return each.claim.ofWrongOnes && each.excess() == -1; }))
        return checkLaterRounds(exam, -1);
    if (allPrint(0))
        return checkLaterRounds(exam, 0);

    QList<Played> claiming;
    for (const Reported &each : claims)
        claiming << each.round;
    const bool steady =
        allClaim([&](const Reported &each) { return each.excess() == claims.first().excess(); });
    const bool stuck = allClaim([&](const Reported &each) {
        return each.claim.number == claims.first().claim.number && each.claim.number <= 1;
    });
    const QString miscounts = Exam::tr("HiLo won on guess %1, and it reports %2: count every guess "
                                       "once, the winning one too.");
    if ((steady || stuck) && lengthsAmong(claiming) > 1)
        return accusation(exam, miscounts, claims, thresholds::countedRounds);
    if (const QList<Reported> wrong = unevenlyShort(claims); !wrong.isEmpty())
        return accusation(exam, miscounts, wrong, thresholds::sightings);
    if (!claims.isEmpty() || allPrint(-1) || allPrint(1))
        return unreadable(rounds.first());
    return Evidence::absent(Exam::tr("It does not report the number of guesses."));
}

} // namespace hilo::check
