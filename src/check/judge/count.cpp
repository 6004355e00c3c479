// Whether the number of guesses that a program reports after a win is right.

#include "check/judge/studies.h"
#include "check/talk/counts.h"
#include "check/talk/sentence.h"

namespace hilo::check {

namespace {

/// Whether a round's count is what HiLo made, or one less where it is of the wrong guesses.
bool isRight(const Claim &claim, const Played &round)
{
    return claim.number == round.counts.total
           || (claim.ofWrongOnes && claim.number == round.counts.total - 1);
}

bool prints(const Played &round, int excess)
{
    return numbersIn(round.last.text).contains(round.counts.total + excess);
}

/// Whether the number may be no count: a limit that no win is past, or the tries that are left.
bool mayMeanSomethingElse(const QList<Played> &rounds)
{
    QSet<qint64> numbers;
    QSet<qint64> limits;
    QSet<int> lengths;
    for (const Played &round : rounds) {
        if (const std::optional<Claim> claim = claimIn(round.last.text)) {
            numbers << claim->number;
            limits << claim->number + round.counts.total;
            lengths << round.counts.total;
        }
    }
    const bool stays = numbers.size() == 1 && *numbers.cbegin() >= std::ranges::max(lengths);
    return stays || (limits.size() == 1 && lengths.size() > 1);
}

/// Later rounds are judged only if the first ones were counted rightly, which shows what the words
/// mean.
std::optional<Evidence> miscountIn(bool isSurelyACount, const Played &round)
{
    const bool isLater = round.earlierRounds > 0;
    std::optional<Claim> claim = claimIn(round.last.text);
    // With no word for guesses beside it, a count that is carried over shows by its size.
    if (const int earlier = int(round.setup.firstRound.size());
        !claim && isLater && !prints(round, 0) && prints(round, earlier))
        claim = {.number = round.counts.total + earlier,
                 .ofAllRounds = mentions(round.last.text, Meaning::Total)
                                || mentions(round.last.text, Meaning::Rounds)};
    if (!round.isCleanWin() || !claim || isRight(*claim, round))
        return std::nullopt;
    // A win may repeat the secret, and a win at once may have words of its own, such as a prize.
    if (claim->number == round.secret || (!isLater && round.counts.total == 1 && claim->number > 2))
        return std::nullopt;
    // No word explains a number that only memory which was never set can hold.
    isSurelyACount = isSurelyACount || claim->number < -1'000'000;
    const QString message =
        isLater ? Exam::tr("In a later round HiLo won on guess %1, and it reports %2: set the "
                           "counter back at the start of each round.")
        : qAbs(claim->number) > 10LL * round.counts.total
            ? Exam::tr(
                "HiLo won on guess %1, and it reports %2: set the counter to 0 before the round.")
            : Exam::tr("HiLo won on guess %1, and it reports %2: count every guess once, the "
                       "winning one too.");
    return Evidence::worded(message.arg(round.counts.total).arg(claim->number), round.transcript,
                            claim->understood || isSurelyACount || (isLater && !prints(round, 0)),
                            seen())
        .unless(isLater && claim->ofAllRounds ? Exam::tr("It may mean the total of all rounds.")
                                              : QString());
}

Evidence unreadable(const Played &round)
{
    return Evidence::nothing(
        Exam::tr("HiLo won on guess %1, and cannot tell what the program means to count.")
            .arg(round.counts.total),
        round.transcript);
}

/// The rounds whose count can be read, and is right.
QList<Played> rightlyCounted(QList<Played> rounds)
{
    rounds.removeIf([](const Played &each) {
        const std::optional<Claim> claim = claimIn(each.last.text);
        return !prints(each, 0) && !(claim && isRight(*claim, each));
    });
    return rounds;
}

/// Second rounds that were won: after each sequel's round, and then after wins of several guesses.
QList<Played> laterWins(Exam &exam)
{
    const QList<Sequel> &sequels = exam.study<Rematch>().sequels;
    QList<Played> later;
    // After a loss, more tries at the same secret may be counted on.
    const auto take = [&](const Played &first, const Played &next) {
        if (next.isCleanWin()
            && (first.end == Played::End::Won || sequels.first().asksAs(first.last)))
            later << next;
    };
    const auto win = [&](const Sequel &sequel, const Played &first) {
        if (sequel.isOffered() && sequel.asksAs(first.last))
            take(first, exam.findSecret(sequel.after(first), {exam.anyOpeningGuess()}).last());
    };
    take(sequels.first().round, sequels.first().next);
    for (const Sequel &sequel : sequels.mid(1))
        win(sequel, sequel.round);
    const QList<Played> &won = exam.study<Rounds>().won;
    for (auto first = won.crbegin();
         first != won.crend() && rightlyCounted(later).size() < thresholds::sightings
         && later.size() < thresholds::wins;
         ++first)
        win(sequels.first(), *first);
    return later;
}

} // namespace

Evidence checkCount(Exam &exam)
{
    const QString praise = Exam::tr("The number of guesses that it reports is right.");
    if (Evidence ofClass = inspected(exam, "count"); ofClass.shows() == Evidence::Shows::Wrong)
        return ofClass;
    const auto &rounds = exam.study<Rounds>();
    if (!rounds.canBeWon())
        return Evidence::blocked();
    if (const std::optional<Evidence> fault = wrongLimit(exam))
        return *fault;
    // A win at the first guess often has words of its own, with no number.
    QList<Played> longer = rounds.won;
    longer.removeIf(
        [&](const Played &each) { return each.counts.total == 1 && exam.range().size() > 2; });
    if (longer.size() < thresholds::countedRounds
        || rounds.won.first().counts.total == longer.last().counts.total)
        return Evidence::nothing(Exam::tr("Too few rounds were won to check the count."));

    const auto allPrint = [&longer](int excess) {
        return std::ranges::all_of(longer,
                                   [excess](const Played &each) { return prints(each, excess); });
    };
    // Where the right number is always there, another that sounds like the count is not it.
    const bool isBeside = allPrint(0) && std::ranges::any_of(longer, [](const Played &each) {
                              return miscountIn(false, each).has_value();
                          });
    // An unknown word may mean "wrong", and so explain one less. Nothing explains one more.
    const auto miscount = std::bind_front(miscountIn, allPrint(1));
    if (const std::optional<Evidence> fault =
            isBeside ? std::nullopt : exam.faultIn(rounds.won, miscount))
        return mayMeanSomethingElse(rounds.won) ? unreadable(longer.first()) : *fault;
    const bool claims = std::ranges::any_of(
        longer, [](const Played &each) { return claimIn(each.last.text).has_value(); });
    if (!claims && !allPrint(0))
        return allPrint(-1) || allPrint(1)
                   ? unreadable(longer.first())
                   : Evidence::absent(Exam::tr("It does not report the number of guesses."));

    const Trials first(rightlyCounted(rounds.won).size(), thresholds::countedRounds);
    if (!first.suffice() || !exam.study<Rematch>().sequels.first().isOffered())
        return Evidence::right(praise, first);
    const QList<Played> later = laterWins(exam);
    if (const std::optional<Evidence> fault =
            isBeside ? std::nullopt : exam.faultIn(later, miscount))
        return *fault;
    const Trials second(rightlyCounted(later).size(), thresholds::sightings);
    return second.suffice() || later.isEmpty() ? Evidence::right(praise, second)
                                               : unreadable(later.last());
}

} // namespace hilo::check
