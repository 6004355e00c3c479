// Whether the hints fit one secret, and point the right way.

#include "check/judge/studies.h"
#include "check/talk/direction.h"
#include "check/talk/sentence.h"

namespace hilo::check {

using End = Played::End;

namespace {

/// One of the rounds that would show a secret that moves, or numbers that are compared as text.
Played probe(Exam &exam, Player &player, int number, bool toWin)
{
    const Range range = exam.range();
    const Setup setup{exam.freshSteering()};
    Talk talk(exam.program(), exam.study<Opening>().script, setup.steering);
    Played round;
    if (toWin)
        round = player.play(talk, {exam.anyOpeningGuess()});
    else if (number % 2 == 1 && range.contains(9)
             && range.contains(10)) // As text, 9 comes after 10.
        round = player.play(talk, {9, 10}, Player::Then::Stop);
    else
        round = player.missOnPurpose(
            talk, range.at((range.size() - 1) / 2 + (number / 2 % 3 - 1) * (range.size() / 8)));
    round.setup = setup;
    return round;
}

std::optional<Evidence> contradictionIn(const Played &round)
{
    if (round.end != End::Contradiction || !round.isFamiliar)
        return std::nullopt;
    const QString advice =
        round.guesses == QList<qint64>{9, 10} ? Exam::tr(
            "%1: are the numbers compared as text, or is the secret picked again for each guess?")
                                              : Exam::tr("%1: pick the secret once, before the "
                                                         "loop, and compare numbers with numbers.");
    const QString facts = Exam::tr("In one round %1 is too low and %2 is too high")
                              .arg(round.low - 1)
                              .arg(round.high + 1);
    return Evidence::observed(advice.arg(facts), round.transcript, seen());
}

/// A first guess at an end of the range that gets no hint, where its neighbour would get one.
std::optional<Evidence> missingHintIn(Exam &exam, const Played &round)
{
    const Range range = exam.range();
    const Replies &replies = exam.player().replies();
    const qint64 end = round.guesses.value(0);
    const bool mayHaveWon = round.guesses.size() == 1
                            && (round.last.isBroken() || !round.last.text.trimmed().isEmpty()
                                || exam.study<Rounds>().won.isEmpty() || round.draws.isEmpty());
    if (round.guesses.isEmpty() || mayHaveWon || (end != range.low() && end != range.high())
        || replies.read(round.replies.first()).side)
        return std::nullopt;
    const Played inner =
        exam.play(round.setup, {end + (end == range.low() ? 1 : -1)}, Player::Then::Stop);
    if (inner.end != End::Stopped || !inner.isFamiliar)
        return std::nullopt;
    return Evidence::worded(Exam::tr("The guess %1 is in the range, and gets no hint: look for < "
                                     "or > where <= or >= belongs.")
                                .arg(end),
                            round.transcript, replies.nameDirections(), seen())
        .unless(exam.study<Opening>().doubtAboutRange);
}

QString answersOnlySome()
{
    return Exam::tr("Some guesses get a hint, and others get no answer at all: answer every guess, "
                    "in one loop.");
}

/// What is wrong with one run's replies to the two ends, if anything is.
std::optional<Evidence> flawIn(Exam &exam, const Replies::Sample &run)
{
    const auto &opening = exam.study<Opening>();
    const Survey &ends = opening.ends;
    const QStringList clauses = clausesOf(run.first().text);
    const std::optional<Wording> hint = directionOfAll(clauses);
    const bool asksTwice = questionIn(run.first().text) == Asks::Guess;
    if (run.second().isBroken()) {
        const bool asked = run.first().isBroken() ? questionIn(opening.last.text) == Asks::Guess
                                                  : hint && asksTwice;
        return exam
            .mishap(Exam::tr("After a guess, %1."), run.second().state, run.transcript, seen())
            .unless(asked ? QString() : Exam::tr("It may not have been asking for a guess."));
    }
    if (std::ranges::any_of(clauses, [&](const QString &each) {
            return clauses.count(each) > 2 && directionOf(each);
        }))
        return Evidence::worded(Exam::tr("One guess gets its hint again and again: read the next "
                                         "guess inside the loop."),
                                run.transcript, ends.hasHints(), seen());
    if (hint && opening.hasOneHint && getsOneHint(run)) {
        // A number in the hint may be what tells the two apart.
        const bool understood = (hint->trust == Wording::Trust::Certain || ends.hasHints())
                                && std::ranges::none_of(clauses, [](const QString &clause) {
                                       return directionOf(clause) && clause.count('#') > 1;
                                   });
        return Evidence::worded(
            Exam::tr("It gives the same hint for %1 and for %2: one must be too low and the other "
                     "too high, so check your comparisons.")
                .arg(exam.range().low())
                .arg(exam.range().high()),
            run.transcript, understood, seen());
    }

    // Any words of its own may be a hint that HiLo cannot read, or a rule of the game.
    const auto isBare = [prompts =
                             clausesOf(lastLines(opening.last.text, 1))](const Output &reply) {
        return std::ranges::all_of(clausesOf(reply.text),
                                   [&](const QString &each) { return prompts.contains(each); });
    };
    const bool isUnanswered =
        run.first().state == State::Waiting && asksTwice
        && (hint ? isBare(run.second())
                 : isBare(run.first()) && directionOfAll(clausesOf(run.second().text))
                       && ends.hintsAtOnce());
    if (!isUnanswered)
        return std::nullopt;
    return Evidence::observed(answersOnlySome(), run.transcript, seen())
        .unless(opening.doubtAboutRange);
}

/// What it shows that the replies could not be learnt.
Evidence withoutReplies(Exam &exam, const Survey &ends)
{
    QList<Evidence> flaws;
    for (const Replies::Sample &run : ends) {
        if (const std::optional<Evidence> flaw = flawIn(exam, run))
            flaws << *flaw;
    }
    if (flaws.isEmpty() && skipsFirstGuess(exam, exam.study<Opening>())) {
        const auto onlyPrompts = [](const Replies::Sample &run) {
            return run.first().state != State::Waiting || clausesOf(run.first().text).size() <= 1;
        };
        return Evidence::worded(answersOnlySome(), ends.first().transcript,
                                std::ranges::all_of(ends, onlyPrompts),
                                {ends.size(), thresholds::sightings});
    }
    const bool endsAtOnce = std::ranges::all_of(
        ends, [](const Replies::Sample &each) { return each.first().state == State::Exited; });
    return Evidence::worstOf(flaws).value_or(Evidence::nothing(
        endsAtOnce
            ? Exam::tr("It ends after one guess, so its hints cannot be followed.")
            : Exam::tr(
                "HiLo could not tell its reply to a low guess from its reply to a high one."),
        ends.value(0).transcript));
}

} // namespace

Probing::Probing(Exam &exam) : player(exam.range(), *exam.study<Opening>().replies)
{
    constexpr int fewest = 2;
    constexpr int patient = 14;
    constexpr int most = 30;
    for (int number = 0; number < most && contradictions < thresholds::sightings; ++number) {
        const bool needsMore = agreeing < thresholds::agreeingHints;
        if (number >= fewest && !needsMore && contradictions == 0)
            break;
        // Some programs refuse a guess that is ruled out. Then only a round that is won can tell.
        const Played &round =
            rounds.emplace_back(probe(exam, player, number, number >= patient && needsMore));
        if (round.end != End::Contradiction)
            agreeing += std::max(0, round.counts.tooLow + round.counts.tooHigh
                                        - (round.end == End::Won ? 0 : 1));
        else if (round.isFamiliar)
            ++contradictions;
    }
}

QString Probing::doubt(Exam &exam)
{
    const Replies &replies = exam.player().replies();
    if (!exam.study<Opening>().script.goOnPrompt.isEmpty())
        return Exam::tr("The question between two guesses may start a new round.");
    const QStringList sides = replies.clausesFor(Hint::TooLow) + replies.clausesFor(Hint::TooHigh);
    return !replies.nameDirections() && mentions(sides.join('\n'), Meaning::Distance)
               ? Exam::tr("Its replies may tell the distance, and not the side.")
               : QString();
}

Evidence checkHints(Exam &exam)
{
    const auto &opening = exam.study<Opening>();
    if (!opening.range)
        return noRange(opening);
    if (!opening.replies)
        return withoutReplies(exam, opening.ends);

    const auto &probing = exam.study<Probing>();
    const QList<Played> &rounds =
        probing.contradictions > 0 ? probing.rounds : exam.study<Rounds>().all;
    if (const std::optional<Evidence> fault = exam.faultIn(rounds, contradictionIn))
        return fault->unless(Probing::doubt(exam));
    return exam.faultIn(rounds, std::bind_front(missingHintIn, std::ref(exam)))
        .value_or(Evidence::right(Exam::tr("Its hints fit one secret."),
                                  {probing.agreeing, thresholds::agreeingHints}));
}

Evidence checkDirection(Exam &exam)
{
    const auto &opening = exam.study<Opening>();
    if (!opening.replies)
        return Evidence::blocked();
    const Replies &replies = *opening.replies;
    const Trials runs(opening.ends.size(), thresholds::sightings);

    int agreeing = 0;
    std::optional<Evidence> fault;
    for (const Hint side : {Hint::TooLow, Hint::TooHigh}) {
        const QStringList clauses = replies.clausesFor(side);
        const std::optional<Wording> asWritten = directionOfAll(clauses);
        const std::optional<Wording> wording =
            asWritten ? asWritten : directionOf(respelt(clauses.first()));
        if (!wording)
            continue;
        // A bare "Higher" for a low guess leads a player the right way, whatever it was meant to
        // say.
        const bool isAmbiguous = wording->trust == Wording::Trust::Ambiguous;
        if (wording->hint == side && !(isAmbiguous && mentions(clauses.join('\n'), Meaning::Not))) {
            ++agreeing;
        } else if (!isAmbiguous && !(fault && fault->proves(Evidence::Shows::Wrong))) {
            fault = Evidence::worded(
                side == Hint::TooLow
                    ? Exam::tr("A guess that is too low is told that it is too high: swap the "
                               "messages, or turn the comparison round.")
                    : Exam::tr("A guess that is too high is told that it is too low: swap the "
                               "messages, or turn the comparison round."),
                opening.ends.first().transcript,
                asWritten && wording->trust == Wording::Trust::Certain, runs);
        }
    }
    if (agreeing == 2)
        return Evidence::right(Exam::tr("Its hints point the right way."), runs);
    return fault.value_or(Evidence::nothing(
        Exam::tr("HiLo cannot tell which way the words point. For a low guess it says “%1”, and "
                 "for a high one “%2”.")
            .arg(replies.clausesFor(Hint::TooLow).first(),
                 replies.clausesFor(Hint::TooHigh).first()),
        opening.ends.first().transcript));
}

} // namespace hilo::check
