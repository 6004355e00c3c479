// Whether the right guess wins, with no hint and no crash, and no other guess does.

#include "check/judge/studies.h"
#include "check/talk/direction.h"
#include "check/talk/words.h"

namespace hilo::check {

using End = Played::End;

namespace {

QStringList praiseIn(const QString &text)
{
    QStringList clauses = clausesOf(text);
    clauses.removeIf(std::not_fn(surelySaysWin));
    return clauses;
}

QString praisesAMiss()
{
    return Exam::tr("It praises a guess that is wrong: look for a missing else, or = where == "
                    "belongs.");
}

/// A program whose hints cannot be learnt may be one that lets whole runs of numbers win.
std::optional<Evidence> everyGuessWins(Exam &exam)
{
    const Range range = exam.range();
    const QStringList greeting = praiseIn(exam.study<Opening>().text);
    // Of two numbers, a fair program lets both win by chance, and with a fixed secret never.
    const double chance = 1 / double(range.size());
    // With one loop for each hint, they win only after a miss on the other side.
    const QList<std::pair<std::optional<int>, int>> ways{{std::nullopt, range.low()},
                                                         {std::nullopt, range.high() - 1},
                                                         {range.high(), range.low()},
                                                         {range.low(), range.high() - 1}};
    for (const auto &[miss, first] : ways) {
        QList<Transcript> runs;
        for (double odds = 1; range.size() >= 4; odds *= chance) {
            if (odds * 2 <= thresholds::chanceOfWrongAccusation && runs.size() >= 4)
                return Evidence::worded(
                           miss ? Exam::tr(
                               "After a miss on one side, it praises a miss on the other: give "
                               "both hints in one loop, which ends only at the secret.")
                                : praisesAMiss(),
                           Exam::joined(runs.first(2)), true)
                    .unless(exam.study<Learning>().doubt());
            Talk talk = exam.talk();
            if (miss && (!praiseIn(talk.guess(*miss).text).isEmpty() || !talk.isOpen()))
                break;
            const QStringList praise = praiseIn(talk.guess(first + runs.size() % 2).text);
            if (praise.isEmpty() || praise == greeting)
                break;
            runs << talk.transcript();
        }
    }
    return std::nullopt;
}

/// Words of the win in the usual reply to a wrong guess.
std::optional<Evidence> praiseForAMiss(Exam &exam, const Attempts &attempts)
{
    const auto &learning = exam.study<Learning>();
    const QStringList greeting = clausesOf(exam.study<Opening>().text);
    for (const QString &praise : praiseIn(attempts.won.first().last.text)) {
        const auto seen =
            std::ranges::count_if(learning.ends.samples, [&](const Replies::Sample &each) {
                return learning.replies->read(each.first()).firm
                       && clausesOf(each.first().text).contains(praise);
            });
        if (seen >= thresholds::sightings && !greeting.contains(praise))
            return Evidence::worded(praisesAMiss(), learning.ends.transcript, true);

        // A loop that asks before it praises spares the first guess.
        QList<Played> rounds = attempts.won;
        rounds.removeIf([&](const Played &round) {
            return std::none_of(round.transcript.begin(), round.transcript.end() - 1,
                                [&](const Passage &each) {
                                    return clausesOf(each.text).contains(praise)
                                           && exam.player().replies().read({each.text}).side;
                                });
        });
        if (rounds.size() >= thresholds::sightings && !greeting.contains(praise))
            return Evidence::worded(praisesAMiss(), shortestOf(rounds).transcript,
                                    exam.player().replies().nameDirections());
    }
    return std::nullopt;
}

/// One and the same hint at the head of every win.
std::optional<Evidence> hintForTheWin(Exam &exam, const Attempts &attempts)
{
    for (const Hint side : {Hint::TooLow, Hint::TooHigh}) {
        const QStringList hints = exam.player().replies().clausesFor(side);
        const auto leads = [&hints](const Played &round) {
            const QStringList clauses = clausesOf(round.last.text);
            const auto praise = std::ranges::find_if(clauses, saysWin);
            return praise != clauses.end()
                   && std::any_of(clauses.begin(), praise,
                                  [&hints](const QString &each) { return hints.contains(each); });
        };
        if (!std::ranges::all_of(attempts.won, leads))
            continue;
        // A screen that is drawn afresh shows the last hint again, so that must have been the
        // other.
        QList<Played> telling;
        for (int number = 0; number < 20 && telling.size() < thresholds::sightings; ++number) {
            const Played round = number < attempts.won.size() ? attempts.won[number]
                                                              : exam.play({exam.anyOpeningGuess()});
            const qsizetype count = round.guesses.size();
            if (round.end != End::Won
                || (count > 1 && (round.guesses[count - 2] < round.low) == (side == Hint::TooLow)))
                continue;
            if (!leads(round))
                return std::nullopt;
            telling << round;
        }
        if (telling.isEmpty())
            return std::nullopt;
        // Nor may it be an older hint, on a screen that lists them all.
        const QStringList others = exam.player().replies().clausesFor(opposite(side));
        const bool lists = std::ranges::any_of(telling, [&others](const Played &round) {
            return std::ranges::any_of(clausesOf(round.last.text),
                                       [&](const QString &each) { return others.contains(each); });
        });
        if (!lists)
            return Evidence::worded(
                Exam::tr("The right guess gets a hint as well as the praise: give a hint only if "
                         "the guess is smaller or larger, and none if it is equal."),
                shortestOf(telling).transcript, exam.player().replies().nameDirections(),
                {telling.size(), thresholds::sightings});
    }
    return std::nullopt;
}

/// Words of defeat at the end of every win. They may be a joke or a scoreboard, so they only keep
/// the check from passing.
std::optional<Evidence> defeatAfterTheWin(Exam &exam, const Attempts &attempts)
{
    const QStringList greeting = clausesOf(exam.study<Opening>().text);
    const auto laments = [&greeting](const Played &round) {
        return std::ranges::any_of(clausesOf(round.last.text), [&](const QString &clause) {
            return saysDefeat(clause) && !clause.contains('#') && !greeting.contains(clause);
        });
    };
    if (!std::ranges::all_of(attempts.won, laments))
        return std::nullopt;
    return Evidence::worded(Exam::tr("After the right guess it also says that the round is lost: "
                                     "leave that out after a win."),
                            shortestOf(attempts.won).transcript, false);
}

Evidence brokenWin(Exam &exam, const Attempts &attempts)
{
    const Played &round = shortestOf(attempts.broken);
    if (!attempts.won.isEmpty())
        return Evidence::nothing(
            Exam::tr("In some rounds %1.").arg(Exam::wordsFor(round.last.state)), round.transcript);
    Evidence evidence = exam.mishap(
        Exam::tr("At the right guess, %1: look at the code that runs after a win."),
        round.last.state, round.transcript, {attempts.broken.size(), thresholds::sightings});
    // Taking the first letter of an answer that was never waited for is a crash.
    if (std::ranges::any_of(round.last.text.split('\n'), asksAgain))
        evidence.message += slipBehind(exam, Symptom::AnswerSkipped);
    return evidence;
}

} // namespace

Attempts::Attempts(Exam &exam)
{
    // With few tries, a win takes many rounds.
    const int tries = std::min(exam.player().tries().value_or(30), 30);
    const qint64 most = 12 + std::min<qint64>(300, 24 * exam.range().size() >> (tries - 1));
    for (int number = 0; number < most && won.size() < thresholds::wins
                         && std::max(cornered.size(), broken.size()) < thresholds::sightings;
         ++number) {
        const Played round = exam.play({exam.anyOpeningGuess()});
        if (round.isCleanWin())
            won << round;
        else if (round.end == End::Cornered && round.firm)
            cornered << round;
        else if (round.end == End::Outside && round.firm)
            outside << round;
        else if (round.end == End::Broke && round.allows(round.guesses.last())
                 && round.counts.total < tries)
            broken << round;
    }
}

Evidence checkWin(Exam &exam)
{
    if (!exam.study<Opening>().range)
        return Evidence::blocked();
    if (!exam.study<Learning>().replies)
        return (exam.study<Learning>().ends.hangs() ? std::nullopt : everyGuessWins(exam))
            .value_or(Evidence::blocked());
    if (!exam.study<Probing>().contradictions.isEmpty())
        return Evidence::blocked();

    const auto &attempts = exam.study<Attempts>();
    if (!attempts.cornered.isEmpty()) {
        const Played &round = shortestOf(attempts.cornered);
        return Evidence::observed(Exam::tr("%1 is too low and %2 is too high, so no guess wins: "
                                           "look for <= or >= where < or > belongs.")
                                      .arg(round.high)
                                      .arg(round.low),
                                  round.transcript,
                                  {attempts.cornered.size(), thresholds::sightings})
            .unless(Probing::doubt(exam));
    }
    if (!attempts.broken.isEmpty())
        return brokenWin(exam, attempts);
    if (attempts.won.isEmpty())
        return Evidence::nothing(Exam::tr("HiLo never won a round."));
    for (const auto lookFor : {praiseForAMiss, hintForTheWin, defeatAfterTheWin}) {
        if (const std::optional<Evidence> fault = lookFor(exam, attempts))
            return *fault;
    }
    return Evidence::right(Exam::tr("The right guess wins."),
                           {attempts.won.size(), thresholds::sightings});
}

} // namespace hilo::check
