// Whether the secrets are those of the range.

#include "check/judge/studies.h"
#include "check/talk/words.h"

namespace hilo::check {

namespace {

Evidence rangeOfSecrets(Exam &exam)
{
    // With no win, the highest secret looks like one above the range, but not in every round.
    constexpr int roundAfterRound = 10;
    const auto &rounds = exam.study<Rounds>();
    const QList<Played> outside = rounds.ending(Played::End::Outside);
    if (rounds.won.isEmpty() && rounds.ending(Played::End::NoNumberLeft).isEmpty()
        && !outside.isEmpty())
        return Evidence::worded(
            wrongRange(Exam::tr("The secret was outside the range in round after round"),
                       exam.range()),
            outside.first().transcript, exam.player().replies().nameDirections(),
            {outside.size(), roundAfterRound});
    if (!rounds.canBeWon() || !exam.study<Variety>().alike.isEmpty())
        return Evidence::blocked();
    if (const std::optional<Evidence> steered = rangeBySteering(exam))
        return *steered;
    return exam.study<Variety>().changes ? rangeByCounting(exam) : Evidence::blocked();
}

} // namespace

QString wrongRange(const QString &fact, Range range)
{
    return Exam::tr("%1: make the random number run from %2 to %3.")
        .arg(fact)
        .arg(range.low())
        .arg(range.high());
}

Evidence checkRange(Exam &exam)
{
    const auto &opening = exam.study<Opening>();
    const Range range = exam.range();
    Evidence evidence = rangeOfSecrets(exam).unless(opening.doubtAboutRange);
    if (!evidence.proves(Evidence::Shows::Right) || !opening.named
        || rangesIn(opening.text).contains(range))
        return evidence;
    return Evidence::observed(Exam::tr("The secret runs from %1 to %2, but the player is told %3 "
                                       "to %4: mend the opening words.")
                                  .arg(range.low())
                                  .arg(range.high())
                                  .arg(opening.named->low())
                                  .arg(opening.named->high()),
                              opening.transcript, byInspection)
        .asWarning();
}

} // namespace hilo::check
