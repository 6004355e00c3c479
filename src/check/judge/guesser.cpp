// Whether a program that guesses starts and stops, and which words it wants.

#include "check/judge/guesser.h"

#include "check/judge/studies.h"
#include "check/talk/sentence.h"

#include <QElapsedTimer>

namespace hilo::check {

namespace {

/// How the second guess depends on the first answer, from the least telling way to the most.
enum class Response {
    Ignores, ///< Not at all, and it has words of its own to say.
    Falters, ///< It does not go one way and the other, but nothing suggests other words.
    Opposes, ///< It goes down after "too low", and up after "too high".
    Follows,
};

/// The response to `words`, and how many numbers follow the one that responds so. A guess follows
/// both answers, as a counter or a bound does not.
std::pair<Response, qsizetype> responseTo(Exam &exam, const Dialogue &dialogue,
                                          const Answers &words)
{
    QList<QList<qint64>> numbers; // Before and after the one answer, and then the other.
    bool isWordy = false;
    for (const QString &answer : {words.tooLow, words.tooHigh}) {
        Talk talk = dialogue.talk(exam);
        numbers.append(numbersIn(talk.last().text));
        numbers.append(numbersIn(talk.say(answer).text));
        isWordy = isWordy || (!promptOf(talk.last().text).isEmpty() && !talk.last().isBroken());
    }
    std::pair<Response, qsizetype> best{Response::Ignores, 0};
    for (qsizetype back = 0; back < numbers[0].size(); ++back) {
        const auto at = [&](int turn, qint64 otherwise) {
            return numbers.at(turn).value(numbers.at(turn).size() - 1 - back, otherwise);
        };
        const qint64 up = at(1, at(0, 0)) - at(0, 0);
        const qint64 down = at(3, at(2, 0)) - at(2, 0);
        const Response response = up > 0 && down < 0   ? Response::Follows
                                  : up < 0 && down > 0 ? Response::Opposes
                                  : (up != 0 || down != 0) && at(1, 0) != at(3, 0)
                                      ? Response::Falters
                                      : Response::Ignores;
        best = response > best.first ? std::pair(response, back) : best;
    }
    if (dialogue.range.size() == 1 || !isWordy)
        best.first = std::max(best.first, Response::Falters);
    return best;
}

/// Tries the user's words, or else those that the program offers, the exercise's, and common ones.
void findWords(Exam &exam, Dialogue &dialogue)
{
    const std::optional<Answers> &given = exam.settings().replies;
    const std::optional<Offer> offer =
        given ? Offer{*given, true} : offerIn(textOf(dialogue.transcript));
    QList<Offer> candidates = offer ? QList{*offer} : QList<Offer>();
    candidates += given ? QList<Offer>() : QList<Offer>{{{}, true}};
    const qsizetype meant = candidates.size();
    for (const QString common : {"l,h,c", "low,high,correct", "1,2,3", ">,<,="})
        candidates.append({*Answers::from(common.split(','))});
    for (qsizetype index = 0; index < (given ? meant : candidates.size()); ++index) {
        auto [words, understood] = candidates[index];
        const auto [response, trailing] = responseTo(exam, dialogue, words);
        // One that falters has a fault, unless other words suit it better.
        if (response == Response::Ignores
            || (response == Response::Falters && (index >= meant || dialogue.words)))
            continue;
        if (response == Response::Opposes && !understood)
            std::swap(words.tooLow, words.tooHigh);
        dialogue.words = words;
        dialogue.trailing = trailing;
        dialogue.isSwapped = response == Response::Opposes && understood;
        dialogue.correctIsKnown = index < meant;
        if (response != Response::Falters)
            return;
    }
}

/// What the program does once it is told that it is right.
Evidence afterCorrect(Exam &exam, Talk &talk)
{
    const QString &correct = exam.study<Dialogue>().words->correct;
    const QString guessPrompt = promptOf(talk.last().text);
    QElapsedTimer timer;
    timer.start();
    talk.say(correct);
    // Where HiLo cannot see a program wait, one that pauses before its end looks the same.
    if (talk.isOpen() && !talk.last().isSeenToWait && promptOf(talk.last().text) != guessPrompt)
        talk.listenOn();
    if (talk.isOpen() && mayAskForEnter(talk.last().text))
        talk.say({});

    const Output &last = talk.last();
    const auto fault = [&talk](const QString &message) {
        return Evidence::observed(message, talk.transcript(), seen());
    };
    if (talk.isOpen() && promptOf(last.text) == guessPrompt)
        return fault(Exam::tr("It goes on after “%1”: leave the loop there.").arg(correct));
    if (talk.isOpen() && (asksAgain(last.text) || choicesIn(last.text)))
        return Evidence::right(Exam::tr("After the right guess it asks to play again."), seen());
    if (talk.isOpen())
        return Evidence::nothing(
            Exam::tr("After “%1” it waits for something that HiLo cannot read.").arg(correct),
            talk.transcript());
    if (last.isBroken())
        return exam.mishap(Exam::tr("After “%1”, %2: leave the loop there, and end.").arg(correct),
                           last.state, talk.transcript(), seen());
    if (last.status != 0)
        return fault(Exam::tr("It ends with status %1: return 0 from main().").arg(last.status));
    if (timer.elapsed() + last.sleptMilliseconds > thresholds::millisecondsToStop)
        return fault(Exam::tr("It takes more than 2 seconds to end after the right guess."));
    return Evidence::right(Exam::tr("It ends after the right guess."), seen());
}

} // namespace

Dialogue::Dialogue(Exam &exam) : range(exam.settings().rules.value_or(Rules()).range())
{
    exam.figures().range = range;
    Talk run(exam.program(), {});
    QStringList answers = exam.settings().answers;
    while (run.isOpen() && script.opening.size() < thresholds::questions) {
        const QString text = run.last().text;
        // "Is it 50? (y/n)" is a guess, whatever else it sounds like.
        const Asks asks = questionIn(text);
        const qsizetype numbers = numbersIn(lastLines(text, 1)).size();
        const bool greets =
            (asks == Asks::Enter && numbers != 1) || (asks == Asks::Name && numbers == 0)
            || (asks == Asks::YesOrNo && mentions(lastLines(text, 1), Meaning::Ready));
        if (!greets && answers.isEmpty())
            break;
        // A name that the user has given is meant for the question about one.
        const bool given =
            !greets
            || (asks == Asks::Name && !answers.isEmpty() && numbersIn(answers.first()).isEmpty());
        script.opening.append({promptOf(text), given ? answers.takeFirst() : *usualAnswerTo(text)});
        run.say(script.opening.last().answer);
    }
    script.guessPrompt = "?";
    first = run.last();
    transcript = run.transcript();
    if (!first.isBroken() && first.status != 127 && !numbersIn(first.text).isEmpty())
        findWords(exam, *this);
}

Evidence startOfGuesser(Exam &exam)
{
    const auto &dialogue = exam.study<Dialogue>();
    const Output &first = dialogue.first;
    const bool unasked = dialogue.script.opening.isEmpty();
    if (dialogue.words)
        return Evidence::right(Exam::tr("It starts and makes a guess."),
                               seen(!numbersIn(dialogue.talk(exam).last().text).isEmpty()));
    if (first.state != State::Waiting && unasked
        && (first.isBroken() || numbersIn(first.text).isEmpty()))
        return earlyEnd(exam, Exam::tr("Before it makes a guess, %1."), first, dialogue.transcript);
    if (first.text.trimmed().isEmpty() && unasked && first.isSeenToWait)
        return Evidence::observed(
            Exam::tr("It waits for an answer before it has guessed: print the guess first."),
            {{Passage::By::Narrator, Exam::tr("nothing was printed")}},
            seen(dialogue.talk(exam).last().text.trimmed().isEmpty()));
    if (first.state != State::Waiting || numbersIn(first.text).isEmpty())
        return stuckInOpening(dialogue.transcript);

    const Answers words = exam.settings().replies.value_or(Answers());
    Talk talk = dialogue.talk(exam);
    talk.say(words.tooLow);
    return Evidence::nothing(
        Exam::tr("It does not seem to understand “%1” and “%2”.").arg(words.tooLow, words.tooHigh),
        talk.transcript(), Advice::Replies);
}

Evidence checkStops(Exam &exam)
{
    const auto &dialogue = exam.study<Dialogue>();
    if (dialogue.isSwapped)
        return Evidence::blocked();
    const auto endOf = [&exam](int secret) {
        Search search(exam, secret);
        return search.miss ? std::nullopt : std::optional(afterCorrect(exam, search.talk));
    };
    const auto isFault = [](const std::optional<Evidence> &end) {
        return end && end->shows() == Evidence::Shows::Wrong;
    };
    const Range range = dialogue.range;
    QList<Evidence> trials;
    for (const int secret :
         {range.middle(), range.low(), range.high(), range.at(range.size() / 3)}) {
        std::optional<Evidence> end = endOf(secret);
        // A second time if it goes wrong, since the machine may have been busy.
        if (isFault(end))
            end = endOf(secret);
        if (isFault(end))
            return end->after(thresholds::sightings)
                .unless(dialogue.correctIsKnown
                            ? QString()
                            : Exam::tr("It may want another word for the right guess."));
        if (end)
            trials << *end;
    }
    return Evidence::worstOf(trials).value_or(Evidence::blocked());
}

} // namespace hilo::check
