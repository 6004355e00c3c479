// Getting to the first guess, and what the program does with something else there.

#include "check/judge/exam.h"
#include "check/talk/questions.h"
#include "check/talk/words.h"

namespace hilo::check {

namespace {

/// How far a run got.
struct Start
{
    Manners manners;
    QStringList texts; ///< What was said before each answer, and after the last.
    qsizetype answersUsed = 0;
    qsizetype settled =
        0; ///< The first text after the last of those, which may have chosen the range.
    Output last;
    Transcript transcript;
};

/// Answers the opening questions. Those that HiLo knows take no answer of the user's, unless
/// `eager`. If `blind`, the first that it cannot read gets a name.
Start open(const Exam &exam, bool eager, bool blind = false)
{
    Talk talk(exam.program, {});
    Start start;
    start.texts << talk.last().text;
    while (talk.isOpen() && start.texts.size() < 8) {
        const QString &text = talk.last().text;
        std::optional<QString> answer = usualAnswerTo(text);
        // "Enter a number: " can be a question too, if the user says that there is one.
        const bool isGuess = questionIn(text) == Asks::Guess
                             && (promptOf(text).contains("guess") || !rangesIn(text).isEmpty());
        if ((eager || !answer) && !isGuess && start.answersUsed < exam.settings.answers.size()) {
            answer = exam.settings.answers[start.answersUsed++];
            start.settled = start.texts.size();
        } else if (!answer && questionIn(text) == Asks::Unknown && std::exchange(blind, false)) {
            answer = "Sam";
        }
        if (!answer)
            break;
        start.manners.openings.append({promptOf(text), *answer});
        start.texts << talk.say(*answer).text;
    }
    start.manners.guessPrompt = promptOf(talk.last().text);
    start.last = talk.last();
    start.transcript = talk.transcript();
    return start;
}

/// The one range that the latest words to name any have named.
std::optional<Range> statedRange(const QStringList &texts)
{
    for (auto text = texts.crbegin(); text != texts.crend(); ++text) {
        const QList<Range> ranges = rangesIn(*text);
        if (!ranges.isEmpty()) {
            // An earlier question's "(1-3)" is about its own answers.
            const bool isOfQuestion = text != texts.crbegin() && questionIn(*text) == Asks::Setting;
            return ranges.size() == 1 && !isOfQuestion ? std::optional(ranges.first())
                                                       : std::nullopt;
        }
    }
    return std::nullopt;
}

} // namespace

bool checkStarts(Exam &exam)
{
    Start start = open(exam, false);
    if (!start.manners.openings.isEmpty() && start.answersUsed < exam.settings.answers.size()) {
        const Start other = open(exam, true);
        if (other.last.state == State::Waiting && other.answersUsed == exam.settings.answers.size())
            start = other;
    }

    if (start.last.state == State::Waiting && questionIn(start.last.text) == Asks::Unknown
        && !exam.settings.rules && !statedRange(start.texts)) {
        const Start other = open(exam, false, true);
        exam.answeredBlindly = other.last.state == State::Waiting && statedRange(other.texts);
        start = exam.answeredBlindly ? other : start;
    }

    const State state = start.last.state;
    const Asks question = questionIn(start.last.text);
    const std::optional<Range> range =
        exam.settings.rules ? exam.settings.rules->range() : statedRange(start.texts);
    if (state != State::Waiting && start.manners.openings.isEmpty()) {
        exam.find(Check::Starts,
                  state == State::Exited && start.last.status != 127 ? Verdict::Fail
                                                                     : Exam::verdictOn(state),
                  Exam::tr("Before it asks for a guess, %1.").arg(Exam::mishap(state)),
                  start.transcript);
        return false;
    }
    exam.find(
        Check::Starts, Verdict::Unsure,
        Exam::tr(
            "HiLo could not get past the opening questions. Give it the answers with --answer."),
        start.transcript);
    // What sounds like a setting may be a guess after all. Check::Starts passes if hints follow.
    const bool asksForGuess = question == Asks::Guess || question == Asks::Unknown;
    if (state != State::Waiting || !(asksForGuess || (question == Asks::Setting && range)))
        return false;
    if (asksForGuess)
        exam.passStart();

    static const Vocabulary leavesEndsOut(
        "exclusive excluding not_including strictly ausschließlich");
    exam.manners = start.manners;
    exam.opening = start.texts.join('\n');
    exam.openingIsSure = question == Asks::Guess;
    exam.report.range = range;
    exam.report.rangeWasRead = range && !exam.settings.rules;
    exam.rangeIsSure =
        exam.settings.rules
        || (statedRange(start.texts.mid(start.settled)) && !leavesEndsOut.isIn(exam.opening));
    if (!exam.report.range) {
        exam.find(Check::Hints, Verdict::Unsure,
                  Exam::tr("Its opening words do not name one range. Choose the exercise with "
                           "--game, or with --low and --high."),
                  start.transcript);
    }
    return exam.report.range.has_value();
}

void checkBadInput(Exam &exam)
{
    for (const QString &line : {QString("abc"), QString()}) {
        Talk talk = exam.talk();
        if (!talk.isOpen())
            return;
        const State state = talk.say(line).state;
        if (state == State::Silent) {
            exam.find(Check::BadInput, Verdict::Unsure, Exam::tr("It did not answer in time."),
                      talk.transcript());
            return;
        }
        if (talk.last().isBroken()) {
            const QString message =
                line.isEmpty() ? Exam::tr(
                    "After an empty line, %1: check that the input is a number before you use it.")
                               : Exam::tr("After letters in place of a number, %1: check that the "
                                          "input is a number before you use it.");
            exam.find(Check::BadInput, Verdict::Warn, message.arg(Exam::mishap(state)),
                      talk.transcript());
            return;
        }
    }
    exam.find(Check::BadInput, Verdict::Pass, Exam::tr("Letters and an empty line do it no harm."));
}

} // namespace hilo::check
