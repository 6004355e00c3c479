// Finding out what a program says to a guess that is too low, and to one that is too high.

#include "check/judge/studies.h"
#include "check/talk/direction.h"
#include "check/talk/sentence.h"
#include "check/talk/words.h"

namespace hilo::check {

namespace {

using Sample = Replies::Sample;

QStringList shapeOf(const Output &reply)
{
    return reply.state == State::Waiting ? clausesOf(reply.text) : QStringList();
}

/// The answers that might get past a question between two guesses.
QStringList answersTo(const QString &text, const Manners &manners)
{
    for (const Manners::Opening &opening : manners.openings) {
        if (opening.prompt == promptOf(text) && opening.prompt != manners.guessPrompt)
            return {opening.answer};
    }
    if (questionIn(text) != Asks::YesOrNo)
        return {};
    // No comes first, for "Give up?" and "Do you want a clue?".
    const Choices choices = choicesIn(text).value_or(Choices{*usualAnswerTo(text), {}});
    return choices.no.isEmpty() ? QStringList{choices.yes} : QStringList{choices.no, choices.yes};
}

/// Notes the question, if the program asks one after a guess at either end.
bool noticeGoOn(Exam &exam, Manners &manners, const Survey &found)
{
    QMap<QString, QList<Sample>> askers;
    for (const Sample &sample : found.samples) {
        const Output &reply = sample.first();
        if (reply.state == State::Waiting && !answersTo(reply.text, manners).isEmpty())
            askers[promptOf(reply.text)] << sample;
    }
    for (auto each = askers.cbegin(); each != askers.cend(); ++each) {
        if (3 * each->size() <= 2 * found.samples.size())
            continue;
        manners.goOnPrompt = each.key();
        for (const QString &answer : answersTo(each->first().first().text, manners)) {
            manners.goOnAnswer = answer;
            Talk talk(exam.program(), manners);
            const QString prompt = promptOf(talk.guess(exam.range().high()).text);
            if (talk.isOpen() && prompt == manners.guessPrompt)
                break;
        }
        return true;
    }
    return false;
}

/// Tries the ends, then pairs that get round a slip at an end or a secret far outside.
std::optional<Replies> tryPairs(Exam &exam, Manners &manners, Survey &ends)
{
    const Range range = exam.range();
    const auto survey = [&](qint64 low, qint64 high) {
        return Survey::of(exam.program(), manners, low, high);
    };
    ends = survey(range.low(), range.high());
    if (manners.goOnPrompt.isEmpty() && noticeGoOn(exam, manners, ends))
        ends = survey(range.low(), range.high());
    std::optional<Replies> replies = Replies::learn(ends.samples);
    // Among so few numbers a win is as usual a reply as a hint, and only words tell them apart.
    if (replies && range.size() < 5 && !replies->nameDirections())
        return std::nullopt;
    if (replies || ends.hangs() || std::ranges::none_of(ends.samples, [](const Sample &each) {
            return each.first().state == State::Waiting;
        }))
        return replies;

    if (range.size() >= 8)
        replies = Replies::learn(survey(range.low() + 1LL, range.high() - 1LL).samples);
    if (!replies)
        replies = Replies::learn(survey(range.low() - 3LL, Range::widest().high()).samples);
    // Out there, two complaints about the range could pass for hints.
    return replies && replies->nameDirections() ? replies : std::nullopt;
}

/// Whether every reply, to either end, is one and the same hint.
bool isOneReply(const Survey &found)
{
    const auto lettersAndSigns = [](QString text) {
        return text.removeIf([](QChar character) { return character.isDigit(); });
    };
    const Sample &first = found.samples.first();
    const auto same = std::ranges::count_if(found.samples, [&](const Sample &each) {
        return each.toLow.state == State::Waiting && shapeOf(each.toLow) == shapeOf(first.toLow)
               && lettersAndSigns(each.toLow.text) == lettersAndSigns(each.toHigh.text);
    });
    // Only words of direction show that it means this as a hint, and has taken the line as a guess.
    return 2 * same > found.samples.size() && directionOfAll(shapeOf(first.toLow));
}

} // namespace

Survey Survey::of(Program &program, const Manners &manners, qint64 low, qint64 high)
{
    // In a small range, many a guess at an end wins.
    const int most = high - low < 20 ? 16 : 10;
    constexpr int fewest = 4;
    Survey found;
    while (found.samples.size() < most) {
        Talk talk(program, manners);
        Sample sample{{}, {}, found.samples.size() % 2 == 0};
        (sample.lowFirst ? sample.toLow : sample.toHigh) = talk.guess(sample.lowFirst ? low : high);
        (sample.lowFirst ? sample.toHigh : sample.toLow) = talk.guess(sample.lowFirst ? high : low);
        found.samples << sample;
        if (found.samples.size() == 1)
            found.transcript = talk.transcript();

        // A program that always says the same is soon known, and one that hangs is slow to ask.
        const Sample &first = found.samples.first();
        const bool uniform = std::ranges::all_of(found.samples, [&first](const Sample &each) {
            return shapeOf(each.toLow) == shapeOf(first.toLow)
                   && shapeOf(each.toHigh) == shapeOf(first.toHigh);
        });
        if ((uniform && found.samples.size() >= fewest) || found.hangs())
            break;
    }
    return found;
}

bool Survey::hangs() const
{
    const auto isHanging = [](const Output &reply) {
        return reply.state == State::Spins || reply.state == State::Silent;
    };
    return isHanging(samples.last().toLow) || isHanging(samples.last().toHigh);
}

Learning::Learning(Exam &exam)
{
    const auto &opening = exam.study<Opening>();
    manners = opening.manners;
    madeUp = opening.guessedName;
    if (!opening.range)
        return;

    // A program that seeds from the clock may have an awkward secret for a whole second.
    oneReply = true;
    for (int attempt = 0; attempt < (oneReply ? 3 : 2); ++attempt) {
        if (attempt > 0)
            exam.program().awaitNextSecond();
        replies = tryPairs(exam, manners, ends);
        oneReply = oneReply && !replies && isOneReply(ends);
        if (replies || ends.hangs())
            return;
    }
    if (oneReply)
        return;

    // The prompt may be a question that HiLo has no words for, and most of those take a name. Or
    // the first number may get no reply.
    const Asks asks = questionIn(opening.last.text);
    if (asks != Asks::Guess && asks != Asks::Unknown)
        return;
    for (const QString &answer : {playerName.toString(), QString::number(opening.range->low())}) {
        Manners longer = opening.manners;
        longer.openings.append({longer.guessPrompt, answer});
        const Talk talk(exam.program(), longer);
        if (!talk.isOpen() || (asks == Asks::Guess && answer == playerName))
            continue;
        longer.guessPrompt = promptOf(talk.last().text);
        Survey second;
        if (replies = tryPairs(exam, longer, second); replies) {
            manners = longer;
            ends = second;
            madeUp = true;
            return;
        }
    }
}

QString Learning::doubt() const
{
    return madeUp ? Exam::tr("HiLo made up the answer to an opening question.") : QString();
}

} // namespace hilo::check
