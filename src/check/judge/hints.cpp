// Whether the hints fit one secret, point the right way, and lead to a win.

#include "check/judge/exam.h"
#include "check/talk/direction.h"
#include "check/talk/words.h"
#include "game/bestplay.h"

namespace hilo::check {

using End = Played::End;

namespace {

const Played &shortestOf(const QList<Played> &rounds)
{
    return *std::ranges::min_element(rounds, {},
                                     [](const Played &each) { return each.guesses.size(); });
}

void checkDirection(Exam &exam)
{
    int agreeing = 0;
    for (const Hint side : {Hint::TooLow, Hint::TooHigh}) {
        bool agrees = false;
        bool differs = false;
        for (const QString &clause : exam.player->replies().clausesFor(side)) {
            const Wording wording = directionOf(clause).value_or(Wording());
            agrees = agrees || (wording.hint == side && wording.trust != Wording::Trust::Ambiguous);
            differs = differs || (wording.hint != side && wording.trust == Wording::Trust::Certain);
        }
        if (differs && !agrees) {
            exam.find(Check::Direction, Verdict::Fail,
                      side == Hint::TooLow
                          ? Exam::tr("A guess that is too low is told that it is too high: swap "
                                     "the messages, or turn the comparison round.")
                          : Exam::tr("A guess that is too high is told that it is too low: swap "
                                     "the messages, or turn the comparison round."),
                      exam.examples);
            return;
        }
        agreeing += agrees && !differs ? 1 : 0;
    }
    if (agreeing == 2) {
        exam.find(Check::Direction, Verdict::Pass, Exam::tr("Its hints point the right way."));
    } else {
        exam.find(Check::Direction, Verdict::Unsure,
                  Exam::tr("HiLo cannot tell which way the words point. For a low guess it says "
                           "“%1”, and for a high one “%2”.")
                      .arg(exam.player->replies().clausesFor(Hint::TooLow).first(),
                           exam.player->replies().clausesFor(Hint::TooHigh).first()),
                  exam.examples);
    }
}

/// One of the rounds that would show a secret that moves, or numbers that are compared as text.
Played probe(Exam &exam, int number)
{
    const Range range = exam.range();
    Talk talk = exam.talk();
    // As text, 9 comes after 10.
    if (number % 2 == 1 && range.contains(9) && range.contains(10))
        return exam.player->play(talk, {9, 10}, Player::Then::Stop);
    return exam.player->missOnPurpose(
        talk, range.at((range.size() - 1) / 2 + (number / 2 % 3 - 1) * (range.size() / 8)));
}

/// Whether it is certain that the two kinds of reply are hints, about one and the same round.
bool canConvict(const Exam &exam)
{
    static const Vocabulary temperature("warm* cold* hot* freez* close* far kalt kälter heiß nah* "
                                        "chaud froid caliente frío тепл* холодн*");
    const Replies &replies = exam.player->replies();
    const QString sides =
        (replies.clausesFor(Hint::TooLow) + replies.clausesFor(Hint::TooHigh)).join(' ');
    // "Go on?" after every guess might be "Play again?" after a round of one.
    return exam.manners.goOnPrompt.isEmpty()
           && (replies.nameDirections() || !temperature.has(sides));
}

} // namespace

bool checkHints(Exam &exam)
{
    if (!learnReplies(exam))
        return false;
    exam.passStart();
    checkDirection(exam);

    QList<Played> contradictions;
    int misses = 0;
    for (int number = 0; number < 30 && contradictions.size() < 2; ++number) {
        if (number >= 6 && misses >= 12 && contradictions.isEmpty())
            break;
        const Played round = probe(exam, number);
        misses += std::max(0, round.counts.tooLow + round.counts.tooHigh - 1);
        if (round.end == End::Contradiction && round.firm)
            contradictions << round;
    }
    if (contradictions.isEmpty()) {
        exam.find(Check::Hints, Verdict::Pass, Exam::tr("Its hints fit one secret."));
        return true;
    }

    const Played &round = shortestOf(contradictions);
    const bool asText = round.guesses == QList<qint64>{9, 10}
                        && std::ranges::all_of(contradictions, [&](const Played &each) {
                               return each.guesses == round.guesses;
                           });
    const QString facts = Exam::tr("In one round %1 is too low and %2 is too high")
                              .arg(round.low - 1)
                              .arg(round.high + 1);
    exam.find(
        Check::Hints,
        contradictions.size() == 2 && canConvict(exam) ? Verdict::Fail : Verdict::Unsure,
        (asText ? Exam::tr(
             "%1: are the numbers compared as text, or is the secret picked again for each guess?")
                : Exam::tr(
                    "%1: pick the secret once, before the loop, and compare numbers with numbers."))
            .arg(facts),
        round.transcript);
    return false;
}

void checkWin(Exam &exam)
{
    const Range range = exam.range();
    QList<Played> cornered;
    QList<Played> broken;
    QList<Played> outside;
    // With few tries, a win takes many rounds.
    const int tries = std::min(exam.player->tries().value_or(30), 30);
    const qint64 most = 12 + std::min<qint64>(300, 24 * range.size() >> (tries - 1));
    for (int number = 0;
         number < most && exam.wins.size() < 5 && cornered.size() < 2 && broken.size() < 2;
         ++number) {
        // Each from another first guess, so that even one secret gives rounds of several lengths.
        const Played round = exam.play(
            {exam.random(Range(range.at(range.size() / 4), range.at(range.size() * 3 / 4)))});
        if (round.end == End::Cornered && round.firm)
            cornered << round;
        else if (round.end == End::Outside && round.firm)
            outside << round;
        else if (round.end == End::Broke && round.allows(round.guesses.last())
                 && round.counts.total < tries)
            broken << round;
    }

    if (cornered.size() == 2 && canConvict(exam)) {
        const Played &round = shortestOf(cornered);
        exam.find(Check::Win, Verdict::Fail,
                  Exam::tr("%1 is too low and %2 is too high, so no guess wins: look for <= or >= "
                           "where < or > belongs.")
                      .arg(round.high)
                      .arg(round.low),
                  round.transcript);
    } else if (broken.size() == 2 && exam.wins.isEmpty()) {
        const Played &round = shortestOf(broken);
        exam.find(Check::Win, Exam::verdictOn(round.last.state),
                  Exam::tr("At the right guess, %1: look at the code that runs after a win.")
                      .arg(Exam::mishap(round.last.state)),
                  round.transcript);
    } else if (!broken.isEmpty()) {
        exam.find(Check::Win, Verdict::Unsure,
                  Exam::tr("In some rounds %1.").arg(Exam::mishap(broken.first().last.state)),
                  broken.first().transcript);
    } else if (!exam.wins.isEmpty()) {
        exam.find(Check::Win, Verdict::Pass, Exam::tr("The right guess wins."));
    } else {
        exam.find(Check::Win, Verdict::Unsure, Exam::tr("HiLo never won a round."));
        if (outside.size() >= 10 && cornered.isEmpty() && exam.rangeIsSure && !exam.answeredBlindly
            && exam.player->replies().nameDirections()) {
            exam.find(Check::Range, Verdict::Fail,
                      Exam::tr("%1: make the random number run from %2 to %3.")
                          .arg(Exam::tr("The secret was outside the range in round after round"))
                          .arg(range.low())
                          .arg(range.high()),
                      outside.first().transcript);
        }
    }
}

} // namespace hilo::check
