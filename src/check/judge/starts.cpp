// Whether a program gets to its first guess, and what it does with something else there.

#include "check/advice.h"
#include "check/judge/guesser.h"
#include "check/judge/studies.h"

namespace hilo::check {

namespace {

Evidence startOfGame(Exam &exam)
{
    const auto &opening = exam.study<Opening>();
    const State state = opening.last.state;
    if (state != State::Waiting && opening.manners.openings.isEmpty())
        return earlyEnd(exam, Exam::tr("Before it asks for a guess, %1."), opening.last,
                        opening.transcript);

    // What does not sound like a request for a guess is one if hints follow.
    if (state == State::Waiting
        && (questionIn(opening.last.text) == Asks::Guess || exam.study<Learning>().replies
            || exam.study<Learning>().oneReply))
        return Evidence::right(Exam::tr("It starts and asks for a guess."));
    if (state == State::Waiting && !opening.range && questionIn(opening.last.text) == Asks::Unknown)
        return noRange(opening);
    return stuckInOpening(opening.transcript);
}

} // namespace

Evidence checkStarts(Exam &exam)
{
    if (const std::optional<Obstacle> obstacle = exam.program().obstacle()) {
        Evidence evidence = obstacle->isTheStudents
                                ? Evidence::observed(obstacle->message, obstacle->transcript)
                                : Evidence::nothing(obstacle->message, obstacle->transcript);
        evidence.place = obstacle->place;
        return evidence;
    }
    const Evidence evidence = exam.settings().guesser ? startOfGuesser(exam) : startOfGame(exam);
    const QString excuse = evidence.shows == Evidence::Shows::Right
                               ? QString()
                               : exam.program().excuseFor(textOf(evidence.transcript));
    return excuse.isEmpty() ? evidence : Evidence::nothing(excuse, evidence.transcript);
}

Evidence earlyEnd(const Exam &exam, const QString &message, const Output &last,
                  const Transcript &transcript)
{
    // 127 is a command that was not found. A busy start may be a pause that counts to a billion.
    if (last.status == 127 || last.state == State::Spins)
        return Evidence::nothing(message.arg(Exam::wordsFor(last.state)), transcript);
    return exam.mishap(message, last.state, transcript);
}

Evidence stuckInOpening(const Transcript &transcript)
{
    return Evidence::nothing(
        advised(Exam::tr("HiLo could not get past the opening questions."), Advice::Answers),
        transcript);
}

Evidence noRange(const Opening &opening)
{
    return Evidence::nothing(
        advised(Exam::tr("Its opening words do not name one range."), Advice::Range),
        opening.transcript);
}

Evidence checkBadInput(Exam &exam)
{
    const QList<std::pair<QString, QString>> trials{
        {"abc", Exam::tr("After letters in place of a number, %1: check that the input is a number "
                         "before you use it.")},
        {"",
         Exam::tr("After an empty line, %1: check that the input is a number before you use it.")},
        {cancelLine.toString(),
         Exam::tr(
             "After Cancel, %1: showInputDialog() then gives null, so check for that first.")}};
    for (const auto &[line, message] : trials) {
        Talk talk = exam.talk();
        if (!talk.isOpen())
            return Exam::tooFewRounds();
        const bool isInBox = talk.isInBox();
        if (talk.say(line).isBroken())
            return exam.mishap(message, talk.last().state, talk.transcript());
        if (line.isEmpty() && !isInBox)
            return Evidence::right(Exam::tr("Letters and an empty line do it no harm."));
    }
    return Evidence::right(Exam::tr("Letters, an empty box and Cancel do it no harm."));
}

} // namespace hilo::check
