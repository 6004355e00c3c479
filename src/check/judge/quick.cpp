// What only the quick exercise asks for: -1 to give up, and a summary in asterisks.

#include "check/judge/exam.h"
#include "check/talk/counts.h"
#include "check/talk/direction.h"
#include "check/talk/words.h"

namespace hilo::check {

namespace {

/// The finding that one round gives by itself.
Finding judgeSummary(const Played &round)
{
    const QString &text = round.last.text;
    const QMap<Hint, Tally> tallies = talliesIn(text);
    const Tally low = tallies[Hint::TooLow];
    const Tally high = tallies[Hint::TooHigh];
    const Counts counts = round.counts;
    const QString truth = Exam::tr("Of HiLo’s wrong guesses, %1 went too low and %2 too high")
                              .arg(counts.tooLow)
                              .arg(counts.tooHigh);
    const auto fail = [&](const QString &message) {
        return Finding{Verdict::Fail, message.arg(truth), round.transcript};
    };

    if (!text.contains('*') && round.last.state == State::Exited)
        return fail(Exam::tr("%1, but no asterisks show it: end with the three counts, and a row "
                             "of * for each kind of wrong guess."));
    const bool starsMatch =
        low.stars.contains(counts.tooLow) && high.stars.contains(counts.tooHigh);
    if (low.numbers.isEmpty() || high.numbers.isEmpty() || low.stars.isEmpty()
        || high.stars.isEmpty()
        || (!starsMatch && !(low.starsBeside && high.starsBeside)
            && low.numbers.contains(counts.tooLow)))
        return {Verdict::Unsure, Exam::tr("%1, and HiLo cannot read the summary.").arg(truth),
                round.transcript};
    if (!low.numbers.contains(counts.tooLow) || !high.numbers.contains(counts.tooHigh)) {
        return fail(
            low.numbers.contains(counts.tooHigh) && high.numbers.contains(counts.tooLow)
                ? Exam::tr(
                    "%1, but the summary has them the other way round: swap the two counters.")
                : Exam::tr("%1, but the summary gives other numbers: add 1 to one counter for each "
                           "wrong guess."));
    }
    if (!starsMatch)
        return fail(
            Exam::tr("%1, but the asterisks do not match: check the loops that print them."));
    if (!numbersIn(text).contains(counts.total))
        return {Verdict::Unsure,
                Exam::tr("HiLo made %1 guesses, and does not find that total in the summary.")
                    .arg(counts.total),
                round.transcript};
    return {Verdict::Pass, Exam::tr("The summary’s counts and asterisks are right.")};
}

} // namespace

void checkGiveUp(Exam &exam)
{
    QList<Finding> faults;
    int passes = 0;
    // At the first prompt and at a later one, since programs often read in two places.
    for (int run = 0; run < 12 && faults.size() < 2 && passes < 4; ++run) {
        Talk talk = exam.talk();
        if (run % 2 == 1
            && exam.player->play(talk, {exam.random(exam.range())}, Player::Then::Stop).end
                   != Played::End::Stopped)
            continue;
        const Output reply = talk.guess(-1);
        const Replies::Reading reading = exam.player->replies().read(reply);
        if (reply.isBroken()) {
            faults.append({Exam::verdictOn(reply.state),
                           Exam::tr("After -1, %1.").arg(Exam::mishap(reply.state)),
                           talk.transcript()});
        } else if (reading.goesOn) {
            // With other words, it may have ended the round and begun another.
            static const Vocabulary refusal("invalid between range must only ungültig* zwischen");
            const bool sure = reading.firm
                              || (refusal.isIn(reply.text.trimmed().section('\n', 0, 0))
                                  && !reply.text.contains('*'));
            faults.append({sure ? Verdict::Fail : Verdict::Unsure,
                           Exam::tr("The round goes on after -1: test for -1 before you treat the "
                                    "number as a guess."),
                           talk.transcript()});
        } else {
            ++passes;
        }
    }
    if (faults.size() == 2)
        exam.report.findings[Check::GiveUp] = faults.first();
    else if (faults.isEmpty() && passes > 0)
        exam.find(Check::GiveUp, Verdict::Pass, Exam::tr("-1 ends the round."));
}

void checkSummary(Exam &exam)
{
    if (!exam.found(Check::Win, Verdict::Pass) || exam.found(Check::Direction, Verdict::Fail))
        return;
    QList<Finding> findings;
    for (int run = 0; run < 80 && findings.size() < 3; ++run) {
        // Only unequal counts show a swap, and a count of none may have no line.
        const Played round = exam.play({exam.random(exam.range())});
        const Counts counts = round.counts;
        if (round.end == Played::End::Won && counts.tooLow != counts.tooHigh
            && counts.tooLow * counts.tooHigh > 0
            && counts.tooLow + counts.tooHigh + 1 == counts.total)
            findings << judgeSummary(round);
    }
    const auto count = [&findings](Verdict verdict) {
        return std::ranges::count(findings, verdict, &Finding::verdict);
    };
    if (findings.isEmpty()) {
        exam.find(Check::Summary, Verdict::Unsure,
                  Exam::tr("Too few of its rounds could be followed to the end."));
        return;
    }
    const auto doubt = std::ranges::find_if(
        findings, [](const Finding &each) { return each.verdict != Verdict::Pass; });
    Finding finding = count(Verdict::Fail) >= 2
                          ? *std::ranges::find(findings, Verdict::Fail, &Finding::verdict)
                      : doubt == findings.end() ? findings.first()
                                                : *doubt;
    if (count(Verdict::Fail) == 1)
        finding.verdict = Verdict::Unsure;
    exam.report.findings[Check::Summary] = finding;
}

} // namespace hilo::check
