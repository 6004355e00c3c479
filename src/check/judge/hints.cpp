// Whether the hints fit one secret, and point the right way.

#include "check/judge/studies.h"
#include "check/talk/direction.h"
#include "check/talk/words.h"

namespace hilo::check {

using End = Played::End;

namespace {

/// The most rounds of a Probing, the fewest, and those after which it may try ordinary ones.
constexpr int mostProbes = 30;
constexpr int fewestProbes = 6;
constexpr int patientProbes = 14;

/// One of the rounds that would show a secret that moves, or numbers that are compared as text.
Played probe(Exam &exam, Player &player, int number)
{
    const Range range = exam.range();
    Talk talk = exam.talk();
    // As text, 9 comes after 10.
    if (number % 2 == 1 && range.contains(9) && range.contains(10))
        return player.play(talk, {9, 10}, Player::Then::Stop);
    return player.missOnPurpose(
        talk, range.at((range.size() - 1) / 2 + (number / 2 % 3 - 1) * (range.size() / 8)));
}

/// What a first guess that breaks the program shows, if there is one.
std::optional<Evidence> mishapAtAnEnd(Exam &exam, const Survey &ends)
{
    for (const bool low : {true, false}) {
        if (std::ranges::none_of(ends.samples, [low](const Replies::Sample &each) {
                return (low ? each.toLow : each.toHigh).isBroken();
            }))
            continue;
        const int guess = low ? exam.range().low() : exam.range().high();
        for (int seen = 1;; ++seen) {
            Talk talk = exam.talk();
            if (!talk.guess(guess).isBroken())
                break;
            if (seen < thresholds::sightings && talk.last().state != State::Silent)
                continue;
            const bool asked = questionIn(exam.study<Opening>().last.text) == Asks::Guess;
            return exam
                .mishap(Exam::tr("After the first guess, %1."), talk.last().state,
                        talk.transcript())
                .unless(asked ? QString() : Exam::tr("It may not have been asking for a guess."));
        }
    }
    return std::nullopt;
}

/// What it shows that the replies could not be learnt.
Evidence withoutReplies(Exam &exam, const Learning &learning)
{
    const Survey &ends = learning.ends;
    if (const std::optional<Evidence> mishap = mishapAtAnEnd(exam, ends))
        return *mishap;
    if (learning.oneReply) {
        // A number in the hint may be what tells the two apart.
        const QStringList clauses = clausesOf(ends.samples.first().toLow.text);
        const bool understood = directionOfAll(clauses)->trust == Wording::Trust::Certain
                                && std::ranges::none_of(clauses, [](const QString &clause) {
                                       return directionOf(clause) && clause.count('#') > 1;
                                   });
        return Evidence::worded(
            Exam::tr("It gives the same hint for %1 and for %2: one must be too low and the other "
                     "too high, so check your comparisons.")
                .arg(exam.range().low())
                .arg(exam.range().high()),
            ends.transcript, understood);
    }
    const bool endsAtOnce = std::ranges::all_of(ends.samples, [](const Replies::Sample &each) {
        return each.first().state == State::Exited;
    });
    return Evidence::nothing(
        endsAtOnce
            ? Exam::tr("It ends after one guess, so its hints cannot be followed.")
            : Exam::tr(
                "HiLo could not tell its reply to a low guess from its reply to a high one."),
        ends.transcript);
}

} // namespace

Probing::Probing(Exam &exam) : player(exam.range(), *exam.study<Learning>().replies)
{
    for (int number = 0; number < mostProbes && contradictions.size() < thresholds::sightings;
         ++number) {
        if (number >= fewestProbes && agreeing >= thresholds::agreeingHints
            && contradictions.isEmpty())
            break;
        // Some programs refuse a guess that is ruled out. Then only a round that is won can tell.
        Played round;
        if (number >= patientProbes && agreeing < thresholds::agreeingHints) {
            Talk talk = exam.talk();
            round = player.play(talk, {exam.anyOpeningGuess()});
        } else {
            round = probe(exam, player, number);
        }
        if (round.end != End::Contradiction)
            agreeing += std::max(0, round.counts.tooLow + round.counts.tooHigh
                                        - (round.end == End::Won ? 0 : 1));
        else if (round.firm)
            contradictions << round;
    }
}

QString Probing::doubt(Exam &exam)
{
    const auto &learning = exam.study<Learning>();
    const Replies &replies = *learning.replies;
    if (!learning.manners.goOnPrompt.isEmpty())
        return Exam::tr("The question between two guesses may start a new round.");
    const QStringList sides = replies.clausesFor(Hint::TooLow) + replies.clausesFor(Hint::TooHigh);
    return !replies.nameDirections() && speaksOfDistance(sides.join('\n'))
               ? Exam::tr("Its replies may tell the distance, and not the side.")
               : QString();
}

Evidence checkHints(Exam &exam)
{
    if (const auto &opening = exam.study<Opening>(); !opening.range)
        return noRange(opening);
    if (const auto &learning = exam.study<Learning>(); !learning.replies)
        return withoutReplies(exam, learning);

    const auto &probing = exam.study<Probing>();
    const QList<Played> &found = probing.contradictions;
    if (found.isEmpty())
        return Evidence::right(Exam::tr("Its hints fit one secret."),
                               {probing.agreeing, thresholds::agreeingHints});

    const Played &round = shortestOf(found);
    const bool asText = std::ranges::all_of(found, [](const Played &each) {
        return each.guesses == QList<qint64>{9, 10};
    });
    const QString advice =
        asText ? Exam::tr(
            "%1: are the numbers compared as text, or is the secret picked again for each guess?")
               : Exam::tr(
                   "%1: pick the secret once, before the loop, and compare numbers with numbers.");
    const QString facts = Exam::tr("In one round %1 is too low and %2 is too high")
                              .arg(round.low - 1)
                              .arg(round.high + 1);
    return Evidence::observed(advice.arg(facts), round.transcript,
                              {found.size(), thresholds::sightings})
        .unless(Probing::doubt(exam));
}

Evidence checkDirection(Exam &exam)
{
    const auto &learning = exam.study<Learning>();
    if (!learning.replies)
        return Evidence::blocked();
    const auto said = [&learning](Hint side) { return learning.replies->clausesFor(side); };

    int agreeing = 0;
    std::optional<Evidence> fault;
    for (const Hint side : {Hint::TooLow, Hint::TooHigh}) {
        const Wording wording = directionOfAll(said(side)).value_or(Wording());
        const bool certain = wording.trust == Wording::Trust::Certain;
        if (wording.trust != Wording::Trust::Ambiguous && wording.hint == side) {
            ++agreeing;
        } else if (wording.trust != Wording::Trust::Ambiguous && (!fault || !fault->understood)) {
            fault = Evidence::worded(
                side == Hint::TooLow
                    ? Exam::tr("A guess that is too low is told that it is too high: swap the "
                               "messages, or turn the comparison round.")
                    : Exam::tr("A guess that is too high is told that it is too low: swap the "
                               "messages, or turn the comparison round."),
                learning.ends.transcript, certain);
        }
    }
    if (agreeing == 2)
        return Evidence::right(Exam::tr("Its hints point the right way."));
    return fault.value_or(Evidence::nothing(
        Exam::tr("HiLo cannot tell which way the words point. For a low guess it says “%1”, and "
                 "for a high one “%2”.")
            .arg(said(Hint::TooLow).first(), said(Hint::TooHigh).first()),
        learning.ends.transcript));
}

} // namespace hilo::check
