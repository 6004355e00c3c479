// What only the quick exercise asks for: -1 to give up, and a summary in asterisks.

#include "check/judge/studies.h"
#include "check/talk/counts.h"
#include "check/talk/direction.h"
#include "check/talk/sentence.h"

namespace hilo::check {

using End = Played::End;
using Shows = Evidence::Shows;

namespace {

/// What the end of one round shows by itself.
Evidence readSummary(const Played &round)
{
    const QString &text = round.last.text;
    const QMap<Hint, Tally> tallies = talliesIn(text);
    const Tally low = tallies[Hint::TooLow];
    const Tally high = tallies[Hint::TooHigh];
    const Counts counts = round.counts;
    const bool won = round.end == End::Won;
    const QString truth =
        (won ? Exam::tr("Of HiLo’s wrong guesses, %1 went too low and %2 too high")
             : Exam::tr("HiLo gave up with -1 after %1 went too low and %2 too high"))
            .arg(counts.tooLow)
            .arg(counts.tooHigh);
    const auto fault = [&](const QString &message, bool understood) {
        return Evidence::worded(message.arg(truth), round.transcript, understood, seen());
    };

    if (!text.contains('*') && round.last.state == State::Exited)
        return Evidence::observed(Exam::tr("%1, but no asterisks show it: end with the three "
                                           "counts, and a row of * for each kind of wrong guess.")
                                      .arg(truth),
                                  round.transcript, seen());
    const bool starsMatch =
        low.stars.contains(counts.tooLow) && high.stars.contains(counts.tooHigh);
    if (low.numbers.isEmpty() || high.numbers.isEmpty() || low.stars.isEmpty()
        || high.stars.isEmpty()
        || (!starsMatch && !(low.starsBeside && high.starsBeside)
            && low.numbers.contains(counts.tooLow)))
        return Evidence::nothing(Exam::tr("%1, and HiLo cannot read the summary.").arg(truth),
                                 round.transcript);
    if (low.numbers.contains(counts.tooHigh) && high.numbers.contains(counts.tooLow)
        && !low.numbers.contains(counts.tooLow))
        return fault(Exam::tr("%1, but the summary has them the other way round: swap the two "
                              "counters."),
                     low.understood && high.understood);
    // Whichever label is which, one number for each is plainly the count.
    const bool isPlain = (low.understood && high.understood)
                         || (low.numbers.size() == 1 && high.numbers.size() == 1);
    if (!won && low.numbers.contains(counts.tooLow + 1) && high.numbers.contains(counts.tooHigh))
        return fault(
            Exam::tr("%1, but the summary counts -1 as a low guess: test for -1 before you count."),
            isPlain);
    if (!low.numbers.contains(counts.tooLow) || !high.numbers.contains(counts.tooHigh))
        return fault(Exam::tr("%1, but the summary gives other numbers: add 1 to one counter for "
                              "each wrong guess."),
                     isPlain);
    if (!starsMatch)
        return fault(
            Exam::tr("%1, but the asterisks do not match: check the loops that print them."),
            low.starsBeside && high.starsBeside);
    if (!numbersIn(text).contains(counts.total))
        return Evidence::nothing(
            Exam::tr("HiLo made %1 guesses, and does not find that total in the summary.")
                .arg(counts.total),
            round.transcript);
    return Evidence::right(Exam::tr("The summary’s counts and asterisks are right."),
                           {1, thresholds::summaries});
}

/// A round of some misses, and then -1. It has ended as Stopped if it got that far.
Played giveUp(Exam &exam, const QList<qint64> &misses)
{
    Talk talk = exam.talk();
    Played round = exam.player().play(talk, misses, Player::Then::Stop);
    if (round.end != End::Stopped)
        return {};
    round.last = talk.guess(-1);
    round.transcript = talk.transcript();
    return round;
}

Evidence readGivingUp(Exam &exam, const Played &round)
{
    const Output &reply = round.last;
    const Replies::Reading reading = exam.player().replies().read(reply);
    if (reply.isBroken())
        return exam.mishap(Exam::tr("After -1, %1."), reply.state, round.transcript, seen());
    if (!reading.goesOn)
        return Evidence::right(Exam::tr("-1 ends the round."), {1, thresholds::giveUps});
    // With other words, it may have ended the round and begun another.
    const bool refused = mentions(reply.text.trimmed().section('\n', 0, 0), Meaning::Refusal)
                         && !reply.text.contains('*');
    return Evidence::worded(Exam::tr("The round goes on after -1: test for -1 before you treat the "
                                     "number as a guess."),
                            round.transcript, reading.isFamiliar || refused, seen());
}

/// What the summaries of several rounds from `play` show together.
Evidence readSummaries(Exam &exam, int mostRuns, const std::function<Played()> &play)
{
    QList<Evidence> all;
    for (int run = 0; run < mostRuns && all.size() < thresholds::summaries; ++run) {
        // Only unequal counts show a swap, and a count of none may have no line.
        const Played round = play();
        const Counts counts = round.counts;
        const bool isOver =
            round.end == End::Stopped && !exam.player().replies().read(round.last).goesOn;
        if ((round.isCleanWin() || isOver) && counts.tooLow != counts.tooHigh
            && counts.tooLow * counts.tooHigh > 0)
            all << readSummary(round);
    }
    return Evidence::worstOf(all).value_or(Exam::tooFewRounds());
}

} // namespace

Evidence checkGiveUp(Exam &exam)
{
    QList<Evidence> trials;
    // At the first prompt and at a later one, since programs often read in two places.
    for (int run = 0; run < 3 * thresholds::giveUps && trials.size() < thresholds::giveUps; ++run) {
        const Played round = giveUp(exam, QList<qint64>(trials.size() % 2, exam.anyOpeningGuess()));
        if (round.end == End::Stopped)
            trials << readGivingUp(exam, round);
    }
    return Evidence::worstOf(trials).value_or(Exam::tooFewRounds());
}

Evidence checkSummary(Exam &exam)
{
    // With the hints the wrong way round, there is no saying which count is which.
    const Replies &replies = exam.player().replies();
    const std::optional<Wording> low = directionOfAll(replies.clausesFor(Hint::TooLow));
    if (low && low->hint != Hint::TooLow && low->trust == Wording::Trust::Certain)
        return Evidence::blocked();

    const Evidence afterWins = readSummaries(exam, 80, [&exam] { return exam.playAny(); });
    // Guesses at the ends nearly always miss.
    const QList<qint64> ends{exam.range().low(), exam.range().low() + 1, exam.range().high()};
    return afterWins.proves(Shows::Right)
               ? readSummaries(exam, 12, [&] { return giveUp(exam, ends); })
               : afterWins;
}

} // namespace hilo::check
