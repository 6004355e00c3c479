// Whether a program gets to its first guess, and what it does with something else there.

#include "check/judge/guesser.h"
#include "check/judge/studies.h"
#include "check/talk/sentence.h"

namespace hilo::check {

namespace {

Evidence startOfGame(Exam &exam)
{
    const auto &opening = exam.study<Opening>();
    const State state = opening.last.state;
    // A name is no made-up answer, unless the program wanted a first name and a last one.
    Script fuller = opening.script;
    bool crashesAfterAName = state == State::Crashed && !opening.isMadeUp;
    for (Script::Step &step : fuller.opening) {
        crashesAfterAName =
            crashesAfterAName && (step.answer.isEmpty() || step.answer == playerName);
        step.answer += step.answer.isEmpty() ? "" : " Lee";
    }
    if (state != State::Waiting && (fuller.opening.isEmpty() || crashesAfterAName))
        return earlyEnd(exam, Exam::tr("Before it asks for a guess, %1."), opening.last,
                        opening.transcript, fuller);

    // What does not sound like a request for a guess is one if hints follow.
    if (state == State::Waiting
        && (questionIn(opening.last.text) == Asks::Guess || opening.replies || opening.hasOneHint))
        return Evidence::right(Exam::tr("It starts and asks for a guess."),
                               seen(!opening.ends.isEmpty() || exam.talk().isOpen()));
    if (state == State::Waiting && !opening.range && questionIn(opening.last.text) == Asks::Unknown)
        return noRange(opening);
    return stuckInOpening(opening.transcript);
}

} // namespace

Evidence checkStarts(Exam &exam)
{
    if (const std::optional<Finding> obstacle = exam.program().notes().obstacle)
        return Evidence::reported(*obstacle);
    Evidence evidence = exam.settings().guesser ? startOfGuesser(exam) : startOfGame(exam);
    if (evidence.shows() == Evidence::Shows::Right)
        return evidence;
    const Transcript &transcript = exam.settings().guesser ? exam.study<Dialogue>().transcript
                                                           : exam.study<Opening>().transcript;
    const std::optional<Finding> excuse = exam.program().excuseFor(textOf(transcript));
    return excuse ? Evidence::nothing(excuse->message, transcript, excuse->advice) : evidence;
}

Evidence earlyEnd(const Exam &exam, const QString &message, const Output &last,
                  const Transcript &transcript, const Script &secondTry)
{
    // 127 is a command that was not found. A busy start may be a pause that counts to a billion.
    if (last.status == 127 || last.state == State::Spins)
        return Evidence::nothing(message.arg(Exam::wordsFor(last.state)), transcript);
    const bool again =
        last.state != State::Silent && Talk(exam.program(), secondTry).last().state == last.state;
    return exam.mishap(message + exam.causeOf(Symptom::EarlyCrash), last.state, transcript,
                       seen(again));
}

Evidence stuckInOpening(const Transcript &transcript)
{
    return Evidence::nothing(Exam::tr("HiLo could not get past the opening questions."), transcript,
                             Advice::Answers);
}

Evidence noRange(const Opening &opening)
{
    return Evidence::nothing(Exam::tr("Its opening words do not name one range."),
                             opening.transcript, Advice::Range);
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
    Trials survived(0, 2);
    for (const auto &[line, message] : trials) {
        Talk talk = exam.talk();
        if (!talk.isOpen())
            continue;
        survived.needed = talk.isInBox() ? 3 : 2;
        const State state = talk.say(line).state;
        if (talk.last().isBroken())
            return exam.mishap(
                message, state, talk.transcript(),
                seen(state != State::Silent && exam.talk().say(line).state == state));
        if (++survived.made == survived.needed)
            break;
    }
    return Evidence::right(survived.needed == 2
                               ? Exam::tr("Letters and an empty line do it no harm.")
                               : Exam::tr("Letters, an empty box and Cancel do it no harm."),
                           survived);
}

} // namespace hilo::check
