// Getting through a program's opening questions, with the user's answers in the right places.

#include "check/judge/studies.h"
#include "check/talk/direction.h"
#include "check/talk/sentence.h"
#include "check/talk/words.h"

namespace hilo::check {

namespace {

/// How far a run got.
struct Walk
{
    Manners manners;
    QStringList texts; ///< What was said before each answer, and after the last.
    qsizetype answersUsed = 0;
    qsizetype settled = 0; ///< The first text after those answers, which may choose the range.
    bool stumbled = false; ///< An answer brought the same question again.
    Output last;
    Transcript transcript;
};

/// Who answers a question that HiLo has an answer of its own to, such as one for a name.
enum class Known { HiLo, User };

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

std::optional<Range> rangeAt(const Exam &exam, const Walk &walk)
{
    return exam.settings().rules ? exam.settings().rules->range() : statedRange(walk.texts);
}

/// Whether the prompt that a walk has come to gives hints. Words cannot tell: a level may be asked
/// for like a guess, and a guess like anything.
bool takesGuesses(const Exam &exam, const Walk &walk)
{
    const std::optional<Range> range = rangeAt(exam, walk);
    if (!range)
        return false;
    const std::optional<Replies> replies = Replies::learn(
        Survey::of(exam.program(), walk.manners, range->low(), range->high()).samples);
    if (!replies || replies->nameDirections())
        return replies.has_value();
    // A menu, too, takes the one end and refuses the other. The hints then start a line later.
    Talk talk(exam.program(), walk.manners);
    const auto isHint = [&talk](qint64 guess) {
        return directionOfAll(clausesOf(talk.guess(guess).text)).has_value();
    };
    return isHint(range->low()) || !(isHint(range->low() + 1LL) || isHint(range->low()));
}

/// Whether the user can have meant `answer` for the question at the end of `text`.
bool fits(const QString &answer, const QString &text)
{
    const Asks asks = questionIn(text);
    if (asks != Asks::YesOrNo)
        return asks == Asks::Enter ? answer.isEmpty() : numbersIn(answer).isEmpty();
    QList<Choices> known = usualChoices();
    known << choicesIn(text).value_or(Choices());
    return std::ranges::any_of(known, [&answer](const Choices &each) {
        return QStringList{each.yes, each.no}.contains(answer, Qt::CaseInsensitive);
    });
}

/// Answers the opening questions. With `guessesName`, the first that HiLo cannot read gets a name.
Walk walk(const Exam &exam, Known known, bool guessesName = false)
{
    const QStringList &given = exam.settings().answers;
    Talk talk(exam.program(), {});
    Walk walk;
    for (;;) {
        const QString text = talk.last().text;
        const QString prompt = promptOf(text);
        walk.stumbled |= !walk.texts.isEmpty() && prompt == walk.manners.guessPrompt;
        walk.texts << text;
        walk.manners.guessPrompt = prompt;
        if (!talk.isOpen() || walk.texts.size() > thresholds::questions + given.size())
            break;

        std::optional<QString> answer = usualAnswerTo(text);
        if (walk.answersUsed < given.size()
            && (answer ? known == Known::User && fits(given[walk.answersUsed], text)
                       : !takesGuesses(exam, walk))) {
            answer = given[walk.answersUsed++];
            walk.settled = walk.texts.size();
        } else if (!answer && questionIn(text) == Asks::Unknown
                   && std::exchange(guessesName, false)) {
            answer = playerName.toString();
        }
        if (!answer)
            break;
        walk.manners.openings.append({prompt, *answer});
        talk.say(*answer);
    }
    walk.last = talk.last();
    walk.transcript = talk.transcript();
    return walk;
}

/// Of the two ways to share the user's answers out, the one that fits the program.
Walk bestWalk(const Exam &exam)
{
    Walk own = walk(exam, Known::HiLo);
    const qsizetype given = exam.settings().answers.size();
    const bool open = own.last.state == State::Waiting;
    const bool metKnown = own.manners.openings.size() > own.answersUsed;
    if (given == 0 || !metKnown || (open && own.answersUsed == given && !own.stumbled))
        return own;
    Walk users = walk(exam, Known::User);
    const bool better = users.last.state == State::Waiting
                        && (!open || users.answersUsed > own.answersUsed
                            || (users.answersUsed == own.answersUsed && takesGuesses(exam, users)));
    return better ? users : own;
}

} // namespace

Opening::Opening(Exam &exam)
{
    Walk way = bestWalk(exam);
    if (way.last.state == State::Waiting && questionIn(way.last.text) == Asks::Unknown
        && !rangeAt(exam, way)) {
        const Walk other = walk(exam, Known::HiLo, true);
        guessedName = other.last.state == State::Waiting && statedRange(other.texts);
        way = guessedName ? other : way;
    }

    manners = way.manners;
    text = way.texts.join('\n');
    last = way.last;
    transcript = way.transcript;
    range = rangeAt(exam, way);
    rangeIsSure =
        exam.settings().rules || (statedRange(way.texts.mid(way.settled)) && !leavesEndsOut(text));
    if (last.state == State::Waiting) {
        exam.figures().range = range;
        exam.figures().rangeWasRead = range && !exam.settings().rules;
    }
}

} // namespace hilo::check
