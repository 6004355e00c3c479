// Learning a program's replies to a low and a high guess, at the end of one way in.

#include "check/judge/studies.h"
#include "check/talk/direction.h"
#include "check/talk/sentence.h"

namespace hilo::check {

namespace {

using Sample = Replies::Sample;

QStringList shapeOf(const Output &reply)
{
    return reply.state == State::Waiting ? clausesOf(reply.text) : QStringList();
}

/// Makes two guesses in run after run, now the one first and now the other.
Survey survey(Exam &exam, WayIn &way, qint64 low, qint64 high)
{
    // In a small range, many a guess at an end wins.
    const int most = high - low < 20 ? 16 : 10;
    constexpr int fewest = 3;
    Survey found;
    while (found.size() < most) {
        Talk talk(exam.program(), way.script, exam.freshSteering());
        Sample sample{{}, {}, found.size() % 2 == 0};
        (sample.lowFirst ? sample.toLow : sample.toHigh) = talk.guess(sample.lowFirst ? low : high);
        (sample.lowFirst ? sample.toHigh : sample.toLow) = talk.guess(sample.lowFirst ? high : low);
        way.isSteered = way.isSteered || !talk.draws().isEmpty();
        sample.transcript = talk.transcript();
        found << sample;

        // A program that always says the same is soon known, and one that hangs is slow to ask.
        const Sample &first = found.first();
        const bool uniform = std::ranges::all_of(found, [&first](const Sample &each) {
            return shapeOf(each.toLow) == shapeOf(first.toLow)
                   && shapeOf(each.toHigh) == shapeOf(first.toHigh);
        });
        if ((uniform && found.size() >= fewest && found.runsEndingIn(State::Spins) == 0)
            || found.hangs())
            break;
    }
    return found;
}

/// The answers to try on a question between two guesses.
QStringList answersBetween(const QString &text, const Script &script)
{
    for (const Script::Step &step : script.opening) {
        if (step.prompt == promptOf(text))
            return {step.answer};
    }
    // No comes first, for "Give up?" and "Do you want a clue?".
    if (const std::optional<Choices> choices = choicesIn(text))
        return {choices->no, choices->yes};
    if (questionIn(text) == Asks::Guess && !mentions(promptOf(text), Meaning::Willing))
        return {};
    QStringList answers = optionsIn(lastLines(text, 1));
    const int language = Sentence(promptOf(text), text).language();
    for (const QString &pair : Lexicon::instance().listed(Meaning::UsualPairs, language))
        answers << pair.section('/', 0, 0);
    return answers;
}

/// If a question follows most misses, adds the answer to the script that brings the next guess.
bool passQuestionBetween(Exam &exam, WayIn &way)
{
    QMap<QString, QStringList> askers;
    for (const Sample &sample : std::as_const(way.ends)) {
        if (sample.first().state == State::Waiting)
            askers[promptOf(sample.first().text)] << sample.first().text;
    }
    askers.remove(way.script.guessPrompt);
    askers.remove({});
    for (auto each = askers.cbegin(); each != askers.cend(); ++each) {
        if (3 * each->size() <= 2 * way.ends.size())
            continue;
        Script script = way.script;
        script.goOnPrompt = each.key();
        // Each twice, since the one guess may win.
        for (const QString &answer : answersBetween(each->first(), script)) {
            script.goOnAnswer = answer;
            for (const int guess : {way.range->high(), way.range->low()}) {
                Talk talk(exam.program(), script, exam.freshSteering());
                const QString text = talk.guess(guess).text;
                if (talk.isOpen() && promptOf(text) != script.goOnPrompt
                    && (promptOf(text) == script.guessPrompt || questionIn(text) == Asks::Guess)) {
                    way.script = script;
                    return true;
                }
            }
        }
    }
    return false;
}

} // namespace

qsizetype Survey::runsEndingIn(State state) const
{
    return std::ranges::count(*this, state, [](const Sample &run) { return run.second().state; });
}

bool Survey::hangs() const
{
    return runsEndingIn(State::Silent) > 0 || runsEndingIn(State::Spins) >= thresholds::sightings;
}

bool Survey::hintsAtOnce() const
{
    return std::ranges::any_of(*this, [](const Sample &run) {
        return directionOfAll(clausesOf(run.first().text)).has_value();
    });
}

bool Survey::hasHints(decltype(&Sample::first) reply) const
{
    QSet<Hint> sides;
    for (const Sample &each : *this) {
        if (const std::optional<Wording> wording = directionOfAll(clausesOf((each.*reply)().text)))
            sides << wording->hint;
    }
    return sides.size() == 2;
}

void learnFromEnds(Exam &exam, WayIn &way)
{
    const Range range = *way.range;
    do {
        way.ends = survey(exam, way, range.low(), range.high());
        way.replies = Replies::learn(way.ends);
    } while (!way.replies && way.script.goOnPrompt.isEmpty() && passQuestionBetween(exam, way));
    // Among so few numbers a win is as usual a reply as a hint, and only words tell them apart.
    if (way.replies && range.size() < 5 && !way.replies->nameDirections())
        way.replies.reset();
    const qsizetype same = std::ranges::count_if(way.ends, getsOneHint);
    way.hasOneHint = !way.replies && 3 * same > way.ends.size() && same >= thresholds::sightings;
}

void learnPatiently(Exam &exam, WayIn &way)
{
    const Range range = *way.range;
    const auto isOpen = [](const Sample &each) { return each.first().state == State::Waiting; };
    for (int attempt = 0; attempt < 2 && !way.replies && !way.ends.hangs(); ++attempt) {
        for (const auto &[low, high] :
             {std::pair<qint64, qint64>(range.low() + 1LL, range.high() - 1LL),
              std::pair<qint64, qint64>(range.low() - 3LL, INT_MAX)}) {
            if (high - low < 5 || std::ranges::none_of(way.ends, isOpen))
                continue;
            // Out there, two complaints about the range could pass for hints.
            const std::optional<Replies> replies = Replies::learn(survey(exam, way, low, high));
            if (replies && replies->nameDirections()) {
                way.replies = replies;
                return;
            }
        }
        // A program that seeds from the clock may have an awkward secret for a whole second.
        if (!way.isSteered)
            exam.program().awaitNextSecond();
        const bool hadOneHint = way.hasOneHint;
        learnFromEnds(exam, way);
        way.hasOneHint = way.hasOneHint && hadOneHint;
    }
}

bool getsOneHint(const Sample &run)
{
    const auto withoutDigits = [](QString text) {
        return text.removeIf([](QChar character) { return character.isDigit(); });
    };
    // Only words of direction show that it means this as a hint, and has taken the line as a guess.
    return withoutDigits(run.toLow.text) == withoutDigits(run.toHigh.text)
           && directionOfAll(shapeOf(run.toLow));
}

bool skipsFirstGuess(Exam &exam, const WayIn &way)
{
    const QString prompt = promptOf(way.last.text);
    if (!mentions(prompt, Meaning::AskGuess) || mentions(prompt, Meaning::AskSetting)
        || !way.ends.hasHints(&Sample::second) || way.ends.hintsAtOnce())
        return false;
    // Else it may ask for a bound, unless it has named both, or wait for any line at all.
    const Output &next = way.ends.first().first();
    return promptOf(next.text) == prompt
           || (rangesIn(way.texts.join('\n')) == QList{*way.range}
               && !mentions(prompt, Meaning::NoQuestion)
               && shapeOf(Talk(exam.program(), way.script).say("abc")) != shapeOf(next));
}

} // namespace hilo::check
