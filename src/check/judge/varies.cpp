// Whether the secret changes from run to run, and from round to round.

#include "check/judge/studies.h"
#include "check/talk/words.h"

namespace hilo::check {

using End = Played::End;

namespace {

/// The numbers that halving has narrowed a secret down to, if the round can be trusted.
std::optional<Range> spanOf(const Played &round, Range range)
{
    if (round.isFamiliar && round.end == End::NoNumberLeft)
        return rangeOf(round.high, round.low);
    const qint64 low = std::max<qint64>(round.low, range.low());
    const qint64 high = std::min<qint64>(round.high, range.high());
    const bool isTrusted = round.end == End::Won || (round.isFamiliar && round.end == End::Lost);
    return isTrusted && low <= high ? std::optional(rangeOf(low, high)) : std::nullopt;
}

} // namespace

void Series::play(Exam &exam, const std::function<Played()> &next)
{
    constexpr int mostRounds = 40;
    double chance = 1;
    changes = exam.range().size() == 1;
    for (rounds = 0; !changes && rounds++ < mostRounds;) {
        const Played round = next();
        const std::optional<Range> span = spanOf(round, exam.range());
        changes = span && !alike.isEmpty() && span != spanOf(alike.first(), exam.range());
        if (!span || changes)
            continue;
        // The first repeat may be of the same second, so it is not counted.
        if (alike.size() >= 2)
            chance *= double(span->size()) / double(exam.range().size());
        alike << round;
        if (chance <= thresholds::chanceOfWrongAccusation)
            return;
        if (alike.size() >= 2)
            exam.program().awaitNextSecond();
    }
    alike.clear();
}

Evidence Series::sameSecret(Exam &exam, const QString &message, const Transcript &shown) const
{
    QString falseAssumption;
    // A round that is lost may end for another reason than HiLo thinks, and always alike.
    if (std::ranges::count(alike, End::Won, &Played::end) == 0
        && !exam.player().replies().nameDirections())
        falseAssumption = Exam::tr("None of those rounds was won.");
    // In a game for two, one of the opening answers is the secret.
    for (const Script::Step &step : exam.study<Opening>().script.opening) {
        if (std::ranges::any_of(numbersIn(step.answer),
                                [this](qint64 typed) { return alike.first().allows(typed); }))
            falseAssumption = Exam::tr("The secret is a number that HiLo typed at the start.");
    }
    return Evidence::statistical(message.arg(alike.size()), shown,
                                 {alike.size(), thresholds::secrets}, falseAssumption);
}

Variety::Variety(Exam &exam)
{
    const auto next = [&] { return exam.play({}, first); };
    // Lost rounds only leave a span, and all the secrets of too small a range may lie in that.
    const auto isLost = [](const Played &round) { return round.end == End::Lost; };
    play(exam, next);
    if (alike.isEmpty() || !std::ranges::all_of(alike, isLost))
        return;
    const QList<qint64> guesses = exam.findSecret({}, {}).last().guesses;
    first = guesses.mid(guesses.size() - 1);
    alike.clear();
    play(exam, next);
    if (std::ranges::all_of(alike, isLost))
        alike.clear();
}

LaterVariety::LaterVariety(Exam &exam)
{
    const Sequel sequel = exam.study<Rematch>().sequels.value(0);
    // Where rounds are often lost, a run may well break off before it has told.
    constexpr int mostRuns = 4;
    for (int run = 0; run < mostRuns && sequel.isOffered() && !changes && alike.isEmpty(); ++run) {
        Talk talk(exam.program(), exam.study<Opening>().script);
        bool goesOn = true;
        play(exam, [&] {
            goesOn = goesOn && (rounds == 1 || sequel.goOn(talk));
            return goesOn ? exam.player().play(talk, exam.study<Variety>().first) : Played();
        });
    }
}

Evidence checkVaries(Exam &exam)
{
    const Series &runs = exam.study<Variety>();
    if (exam.range().size() == 1)
        return Evidence::right(Exam::tr("There is only one number."), byInspection);
    if (runs.changes)
        return Evidence::right(Exam::tr("The secret changes from run to run."),
                               {runs.rounds, thresholds::sightings});
    if (runs.alike.isEmpty())
        return exam.study<Rounds>().canBeWon() ? Exam::tooFewRounds() : Evidence::blocked();
    return runs.sameSecret(
        exam,
        Exam::tr("%1 runs, seconds apart, had the same secret: draw it at random, with no fixed "
                 "seed and no test value.")
            + exam.causeOf(Symptom::SameSecret),
        Exam::joined({runs.alike.first().transcript, runs.alike.last().transcript}));
}

} // namespace hilo::check
