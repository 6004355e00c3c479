// Finding out what a program says to a guess that is too low, and to one that is too high.

#include "check/judge/exam.h"
#include "check/talk/direction.h"
#include "check/talk/questions.h"
#include "check/talk/words.h"

namespace hilo::check {

namespace {

using Sample = Replies::Sample;

/// The replies to one pair of guesses, over several fresh runs.
struct Survey
{
    QList<Sample> samples;
    Transcript transcript; ///< Of the first run.
};

QStringList shapeOf(const Output &reply)
{
    return reply.state == State::Waiting ? clausesOf(reply.text) : QStringList();
}

Survey survey(const Exam &exam, qint64 low, qint64 high)
{
    Survey found;
    const int most = exam.range().size() < 20 ? 16 : 10;
    for (int run = 0; run < most; ++run) {
        Talk talk = exam.talk();
        Sample sample{{}, {}, run % 2 == 0};
        (sample.lowFirst ? sample.toLow : sample.toHigh) = talk.guess(sample.lowFirst ? low : high);
        (sample.lowFirst ? sample.toHigh : sample.toLow) = talk.guess(sample.lowFirst ? high : low);
        found.samples << sample;
        if (run == 0)
            found.transcript = talk.transcript();

        // A program that always says the same is soon known, and one that hangs is slow to ask.
        const Sample &first = found.samples.first();
        const bool uniform = std::ranges::all_of(found.samples, [&first](const Sample &each) {
            return shapeOf(each.toLow) == shapeOf(first.toLow)
                   && shapeOf(each.toHigh) == shapeOf(first.toHigh);
        });
        const State state = talk.last().state;
        if ((uniform && run >= 3) || state == State::Spins || state == State::Silent)
            break;
    }
    return found;
}

const Output &firstOf(const Sample &sample)
{
    return sample.lowFirst ? sample.toLow : sample.toHigh;
}

/// Notes the question, if the program asks "Go on?" after a guess at either end.
bool noticeGoOn(Exam &exam, const Survey &found)
{
    QMap<QString, QList<Sample>> askers;
    for (const Sample &sample : found.samples) {
        const Output &reply = firstOf(sample);
        if (reply.state == State::Waiting && questionIn(reply.text) == Asks::YesOrNo)
            askers[promptOf(reply.text)] << sample;
    }
    for (auto each = askers.cbegin(); each != askers.cend(); ++each) {
        if (3 * each->size() > 2 * found.samples.size()) {
            exam.manners.goOnPrompt = each.key();
            exam.manners.goOnAnswer = *usualAnswerTo(firstOf(each->first()).text);
            return true;
        }
    }
    return false;
}

/// Tries the ends, then pairs that get round a slip at an end or a secret far outside.
std::optional<Replies> tryPairs(Exam &exam, Survey &ends)
{
    const Range range = exam.range();
    ends = survey(exam, range.low(), range.high());
    if (exam.manners.goOnPrompt.isEmpty() && noticeGoOn(exam, ends))
        ends = survey(exam, range.low(), range.high());
    std::optional<Replies> replies = Replies::learn(ends.samples);
    // Among so few numbers a win is as usual a reply as a hint, and only words tell them apart.
    if (replies && range.size() < 5 && !replies->nameDirections())
        return std::nullopt;
    if (replies || std::ranges::none_of(ends.samples, [](const Sample &each) {
            return firstOf(each).state == State::Waiting;
        }))
        return replies;

    if (range.size() >= 8)
        replies = Replies::learn(survey(exam, range.low() + 1LL, range.high() - 1LL).samples);
    if (!replies)
        replies = Replies::learn(survey(exam, range.low() - 3LL, Range::widest().high()).samples);
    // Out there, two complaints about the range could pass for hints.
    return replies && replies->nameDirections() ? replies : std::nullopt;
}

/// Whether every reply, to either end, is one and the same sentence.
bool isOneReply(const Survey &found, Range range)
{
    const auto numbersBut = [](const Output &reply, qint64 guess) {
        QList<qint64> numbers = numbersIn(reply.text);
        numbers.removeIf(
            [guess](qint64 number) { return number == guess || (number >= 0 && number < 30); });
        return numbers;
    };
    const Sample &first = found.samples.first();
    const auto same = std::ranges::count_if(found.samples, [&](const Sample &each) {
        return each.toLow.state == State::Waiting && shapeOf(each.toLow) == shapeOf(each.toHigh)
               && shapeOf(each.toLow) == shapeOf(first.toLow)
               && numbersBut(each.toLow, range.low()).size()
                      == numbersBut(each.toHigh, range.high()).size();
    });
    // Only words of direction show that it means this as a hint, and has taken the line as a guess.
    return 2 * same > found.samples.size()
           && std::ranges::any_of(shapeOf(first.toLow), [](const QString &clause) {
                  return directionOf(clause).has_value();
              });
}

void explainFailure(Exam &exam, const Survey &ends, bool oneReply)
{
    const State state = firstOf(ends.samples.first()).state;
    const bool always = std::ranges::all_of(
        ends.samples, [state](const Sample &each) { return firstOf(each).state == state; });
    if (always && firstOf(ends.samples.first()).isBroken()) {
        exam.find(Check::Hints, exam.openingIsSure ? Exam::verdictOn(state) : Verdict::Unsure,
                  Exam::tr("After the first guess, %1.").arg(Exam::mishap(state)), ends.transcript);
    } else if (oneReply) {
        exam.find(Check::Hints, Verdict::Fail,
                  Exam::tr("It gives the same hint for %1 and for %2: one must be too low and the "
                           "other too high, so check your comparisons.")
                      .arg(exam.range().low())
                      .arg(exam.range().high()),
                  ends.transcript);
    } else {
        exam.find(
            Check::Hints, Verdict::Unsure,
            always && state == State::Exited
                ? Exam::tr("It ends after one guess, so its hints cannot be followed.")
                : Exam::tr(
                    "HiLo could not tell its reply to a low guess from its reply to a high one."),
            ends.transcript);
    }
}

} // namespace

bool learnReplies(Exam &exam)
{
    Survey ends;
    bool oneReply = true;
    // A program that seeds from the clock may have an awkward secret for a whole second.
    for (int attempt = 0; attempt < 3; ++attempt) {
        if (attempt > 0)
            exam.program.awaitNextSecond();
        if (std::optional<Replies> replies = tryPairs(exam, ends)) {
            exam.player.emplace(exam.range(), *replies);
            exam.examples = ends.transcript;
            return true;
        }
        oneReply = oneReply && isOneReply(ends, exam.range());
        const State state = firstOf(ends.samples.first()).state;
        if (state == State::Spins || state == State::Silent || (attempt == 1 && !oneReply))
            break;
    }

    // The prompt may have been a question that HiLo has no words for. Most of those take a name.
    if (!exam.openingIsSure && !oneReply && exam.found(Check::Starts, Verdict::Pass)) {
        const Manners plain = exam.manners;
        exam.manners.openings.append({std::exchange(exam.manners.guessPrompt, "?"), "Sam"});
        Survey second;
        if (std::optional<Replies> replies =
                exam.talk().isOpen() ? tryPairs(exam, second) : std::nullopt) {
            exam.player.emplace(exam.range(), *replies);
            exam.examples = second.transcript;
            exam.answeredBlindly = true;
            return true;
        }
        exam.manners = plain;
    }
    explainFailure(exam, ends, oneReply);
    return false;
}

} // namespace hilo::check
