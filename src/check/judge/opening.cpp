// Getting through a program's opening questions.

#include "check/judge/studies.h"
#include "check/talk/direction.h"
#include "check/talk/sentence.h"

#include <array>

namespace hilo::check {

namespace {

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

/// Whether the user can have meant `answer` for a question that HiLo has a usual answer to.
bool fits(const QString &answer, const QString &text)
{
    const Asks asks = questionIn(text);
    if (asks != Asks::YesOrNo)
        return asks == Asks::Enter ? answer.isEmpty() : numbersIn(answer).isEmpty();
    return std::ranges::any_of(
        usualChoices() << choicesIn(text).value_or(Choices()), [&answer](const Choices &each) {
            return QStringList{each.yes, each.no}.contains(answer, Qt::CaseInsensitive);
        });
}

/// Tries the ways through the opening questions, those with the fewest ideas of HiLo's first.
class WayFinder
{
public:
    explicit WayFinder(Exam &exam) : m_exam(exam) {}

    [[nodiscard]] WayIn find();

private:
    /// Whose idea an answer is.
    enum class From { User, Program, HiLo };

    void walk(WayIn &way);
    void branchOut(const WayIn &way);
    void branch(WayIn way, const QString &answer, From from);
    [[nodiscard]] auto meritsOf(const WayIn &way) const
    {
        const std::optional<Range> stated = statedRange(way.texts.mid(way.settled));
        const bool plays = way.replies || (way.hasOneHint && !way.isMadeUp);
        const auto pointsAWay = [&way](Hint side) {
            return way.replies && directionOfAll(way.replies->clausesFor(side));
        };
        return std::array{
            plays, pointsAWay(Hint::TooLow) || pointsAWay(Hint::TooHigh),
            plays && way.answersUsed == m_given.size(),
            plays && !(way.hasChosen && stated && stated != way.range),
            plays
                || (way.last.state == State::Waiting && questionIn(way.last.text) == Asks::Guess)};
    }

    Exam &m_exam;
    const QStringList &m_given = m_exam.settings().answers;
    QList<WayIn> m_queue{WayIn()};
    qsizetype m_promising = 0; ///< Of those that the last way has queued.
};

WayIn WayFinder::find()
{
    std::optional<WayIn> best;
    for (int tried = 0; tried < thresholds::waysIn && !m_queue.isEmpty(); ++tried) {
        WayIn way = m_queue.takeFirst();
        m_promising = 0;
        walk(way);
        const bool isOpen = way.last.state == State::Waiting;
        const bool asksForGuess = questionIn(way.last.text) == Asks::Guess;
        // Words cannot tell: a level may be asked for like a guess, and a guess like anything.
        if (isOpen && way.range)
            learnFromEnds(m_exam, way);
        if (isOpen && way.range && !way.isMadeUp && (asksForGuess || way.hasOneHint)
            && !(best && best->replies))
            learnPatiently(m_exam, way);
        const auto merits = meritsOf(way);
        if (!best || merits > meritsOf(*best))
            best = way;
        if (std::ranges::count(merits, false) == 0 || (way.ends.hangs() && asksForGuess))
            break;
        if (isOpen && !merits[1] && !way.hasOneHint && !(asksForGuess && way.ends.hasHints())
            && !skipsFirstGuess(m_exam, way))
            branchOut(way);
    }
    WayIn way = best.value_or(WayIn());
    if (way.range && !way.ends.isEmpty() && !way.hasOneHint
        && questionIn(way.last.text) == Asks::Unknown)
        learnPatiently(m_exam, way);
    return way;
}

/// Follows the script, and goes on through the questions that have a usual answer.
void WayFinder::walk(WayIn &way)
{
    way.script.guessPrompt = "?";
    Talk talk(m_exam.program(), way.script, m_exam.freshSteering());
    // An answer that brings the same question again was not one of its options.
    const int lines = optionsIn(talk.last().text).isEmpty() ? 1 : 2; // Two menus may end alike.
    if (way.hasChosen && lastLines(talk.last().text, lines) == lastLines(way.last.text, lines))
        way.isMadeUp = true;
    for (;;) {
        way.last = talk.last();
        way.texts << way.last.text;
        const QString &text = way.last.text;
        const std::optional<QString> usual = usualAnswerTo(text);
        if (!talk.isOpen() || !usual || way.texts.size() > thresholds::questions + m_given.size())
            break;
        if (way.answersUsed < m_given.size() && fits(m_given[way.answersUsed], text))
            branch(way, m_given[way.answersUsed], From::User);
        if (questionIn(text) == Asks::YesOrNo) {
            for (const QString &option : optionsIn(text)) {
                if (option != *usual)
                    branch(way, option, From::Program);
            }
        }
        way.script.opening.append({promptOf(text), *usual});
        talk.say(*usual);
    }
    way.script.guessPrompt = promptOf(way.last.text);
    way.transcript = talk.transcript();
    const std::optional<Rules> &rules = m_exam.settings().rules;
    way.range = rules ? rules->range() : statedRange(way.texts);
}

/// Queues the answers to a question that has turned out not to be for a guess.
void WayFinder::branchOut(const WayIn &way)
{
    if (way.answersUsed < m_given.size())
        branch(way, m_given[way.answersUsed], From::User);
    const QString &text = way.last.text;
    const Asks asks = questionIn(text);
    const Range range = way.range.value_or(Rules().range());
    const QString high = QString::number(range.high());

    // The level whose line names the range comes first.
    QStringList options = asks == Asks::Guess ? QStringList() : optionsIn(text);
    for (const QString &line : text.split('\n')) {
        const QList<Token> tokens = tokensOf(line);
        const auto key = std::ranges::find_if(
            tokens, [&](const Token &each) { return options.contains(each.written); });
        if (key != tokens.end() && way.range && numbersIn(line).contains(range.high()))
            options.move(options.indexOf(key->written), 0);
    }
    // The ends of the exercise's range are no idea of HiLo's.
    if (const std::optional<int> bound = boundAskedIn(text, range);
        bound && m_exam.settings().rules)
        options.prepend(QString::number(*bound));
    for (const QString &option : std::as_const(options))
        branch(way, option, From::Program);

    // "Any key" may be read in a way that skips Enter, or that takes only a number.
    if (text.trimmed().isEmpty() && mayAskForEnter(way.texts.value(way.texts.size() - 2)))
        branch(way, "1", From::Program);
    // Most other questions take a name or a bound. Or the first guess may get no reply.
    if (way.replies
        || (way.isMadeUp && asks != Asks::Setting
            && (asks == Asks::Guess || way.script.opening.size() > 1))
        || (asks == Asks::Guess && !way.range))
        return;
    if (asks == Asks::Unknown)
        branch(way, playerName.toString(), From::HiLo);
    branch(way, QString::number(range.low()), From::HiLo);
    branch(way, high, From::HiLo);
}

void WayFinder::branch(WayIn way, const QString &answer, From from)
{
    if (way.texts.size() > thresholds::questions + m_given.size())
        return;
    // An option that has led to the right range is followed up before the others are tried.
    const bool isPromising =
        way.hasChosen && way.range
        && rangesIn(way.texts.mid(way.settled).join('\n')) == QList{*way.range};
    way.script.opening.append({promptOf(way.last.text), answer});
    way.script.goOnPrompt.clear();
    way.settled = way.texts.size();
    way.answersUsed += from == From::User ? 1 : 0;
    way.hasChosen = way.hasChosen || from == From::Program;
    way.isMadeUp = way.isMadeUp || from == From::HiLo;
    way.ends = {};
    way.replies.reset();
    m_queue.insert(from == From::User ? 0 : isPromising ? m_promising++ : m_queue.size(), way);
}

} // namespace

Opening::Opening(Exam &exam) : WayIn(WayFinder(exam).find()), text(texts.join('\n'))
{
    // A range of a few numbers may be that of a menu.
    QList<Range> ranges = rangesIn(text);
    ranges.removeIf([](const Range &each) { return each.size() < 6; });
    named = ranges.size() == 1 ? ranges.first() : statedRange(texts.mid(settled));
    const bool isGiven = exam.settings().rules.has_value();
    if (hasChosen && named != range)
        doubtAboutRange = Exam::tr("HiLo chose an option that may have another range.");
    else if (!isGiven
             && (!statedRange(texts.mid(hasChosen ? 0 : settled))
                 || mentions(text, Meaning::Exclusive)))
        doubtAboutRange = Exam::tr("Its words leave the range in doubt.");
    if (last.state == State::Waiting) {
        exam.figures().usesBoxes = transcript.last().text.contains(boxSign);
        exam.figures().range = range;
        exam.figures().rangeWasRead = range && !isGiven;
    }
}

} // namespace hilo::check
