// The checks for a program that guesses.

#include "check/judge/exam.h"
#include "check/talk/guesses.h"
#include "check/talk/questions.h"
#include "check/talk/words.h"
#include "game/bestplay.h"

#include <QElapsedTimer>
#include <QMutex>

#include <numeric>

namespace hilo::check {

using End = Hunt::End;

namespace {

/// Gets to the first guess. False if there is none.
bool checkFirstGuess(Exam &exam)
{
    static const Vocabulary ready("ready bereit");
    Talk talk(exam.program, {});
    QStringList answers = exam.settings.answers;
    while (talk.isOpen() && exam.manners.openings.size() < 8) {
        const QString text = talk.last().text;
        // "Is it 50? (y/n)" is a guess, whatever else it sounds like.
        const Asks asks = questionIn(text);
        const bool greets = (asks == Asks::Enter && numbersIn(lastLines(text, 1)).size() != 1)
                            || (asks == Asks::Name && numbersIn(lastLines(text, 1)).isEmpty())
                            || (asks == Asks::YesOrNo && ready.isIn(lastLines(text, 1)));
        if (!greets && answers.isEmpty())
            break;
        exam.manners.openings.append(
            {promptOf(text), greets ? *usualAnswerTo(text) : answers.takeFirst()});
        talk.say(exam.manners.openings.last().answer);
    }
    exam.manners.guessPrompt = "?";

    const Output &first = talk.last();
    if (!first.isBroken() && first.status != 127 && !numbersIn(first.text).isEmpty()) {
        exam.find(Check::Starts, Verdict::Pass, Exam::tr("It starts and makes a guess."));
        return true;
    }
    const bool unasked = exam.manners.openings.isEmpty();
    if (first.state != State::Waiting) {
        const Verdict verdict = first.state == State::Exited && first.status != 127
                                    ? Verdict::Fail
                                    : Exam::verdictOn(first.state);
        exam.find(Check::Starts, unasked ? verdict : Verdict::Unsure,
                  Exam::tr("Before it makes a guess, %1.").arg(Exam::mishap(first.state)),
                  talk.transcript());
    } else if (first.text.trimmed().isEmpty() && unasked && first.isSeenToWait) {
        exam.find(Check::Starts, Verdict::Fail,
                  Exam::tr("It waits for an answer before it has guessed: print the guess first."),
                  {{Passage::By::Narrator, Exam::tr("nothing was printed")}});
    } else {
        exam.find(Check::Starts, Verdict::Unsure,
                  Exam::tr("HiLo could not get past the opening questions. Give it the answers "
                           "with --answer."),
                  talk.transcript());
    }
    return false;
}

/// What the program does once it is told that it is right.
Finding afterCorrect(Exam &exam, Talk &talk)
{
    QElapsedTimer timer;
    timer.start();
    talk.say(exam.settings.replies.correct);
    if (talk.isOpen() && mayAskForEnter(talk.last().text))
        talk.say({});
    const Output &last = talk.last();
    const auto fail = [&talk](const QString &message) {
        return Finding{Verdict::Fail, message, talk.transcript()};
    };
    if (last.state == State::Waiting
        && (asksAgain(last.text) || (choicesIn(last.text) && numbersIn(last.text).isEmpty())))
        return {Verdict::Pass, Exam::tr("After the right guess it asks to play again.")};
    if (last.state == State::Waiting)
        return fail(Exam::tr("It goes on after “%1”: leave the loop there.")
                        .arg(exam.settings.replies.correct));
    if (last.isBroken())
        return fail(Exam::tr("After “%1”, %2: leave the loop there, and end.")
                        .arg(exam.settings.replies.correct, Exam::mishap(last.state)));
    if (last.status != 0)
        return fail(Exam::tr("It ends with status %1: return 0 from main().").arg(last.status));
    if (timer.elapsed() > 2000)
        return fail(Exam::tr("It takes more than 2 seconds to end after the right guess."));
    return {Verdict::Pass, Exam::tr("It ends after the right guess.")};
}

/// The hunts for all the secrets, which several threads share out.
class Trial
{
public:
    Trial(Exam &exam, Keeper keeper)
        : m_exam(exam), m_keeper(std::move(keeper)), m_range(exam.range())
    {}

    void tryHardOnes();
    void tryTheRest();
    void conclude();

private:
    [[nodiscard]] Hunt hunt(std::optional<int> secret) const;
    [[nodiscard]] std::optional<int> nextSecret();
    void note(const Hunt &found);
    [[nodiscard]] QString reasonFor(const Hunt &miss) const;

    Exam &m_exam;
    Keeper m_keeper;
    Range m_range;
    QMutex m_mutex;
    qint64 m_next = 0;
    int m_hangs = 0;
    std::optional<Hunt> m_miss; ///< The shortest that is surely the program's fault.
    std::optional<Hunt> m_doubt;
    std::optional<Hunt> m_worst;
};

void Trial::tryHardOnes()
{
    QList<Finding> stops;
    for (const std::optional<int> secret :
         QList<std::optional<int>>{m_range.low(), m_range.high(), std::nullopt, m_range.middle()}) {
        Talk talk = m_exam.talk();
        const Hunt found = m_keeper.host(talk, secret);
        note(found);
        if (found.end != End::Found || m_exam.found(Check::Stops, Verdict::Fail))
            continue;
        stops << afterCorrect(m_exam, talk);
        if (stops.last().verdict
            == Verdict::Fail) { // Once more, since the machine may have been busy.
            Talk again = m_exam.talk();
            if (m_keeper.host(again, found.secret).end == End::Found)
                stops << afterCorrect(m_exam, again);
        }
        m_exam.report.findings[Check::Stops] = stops.last();
    }
}

void Trial::tryTheRest()
{
    while (const std::optional<int> secret = nextSecret())
        note(hunt(secret));
}

Hunt Trial::hunt(std::optional<int> secret) const
{
    Talk talk = m_exam.talk();
    return m_keeper.host(talk, secret);
}

std::optional<int> Trial::nextSecret()
{
    // In strides that visit every secret, so that a trial which is cut short is still an even one.
    const qint64 size = m_range.size();
    qint64 stride = std::max<qint64>(1, size * 382 / 1000);
    while (std::gcd(stride, size) != 1)
        ++stride;
    const QMutexLocker lock(&m_mutex);
    while (m_next < size && m_hangs < 2) {
        const int secret = m_range.at(m_next++ * stride % size);
        if (!m_exam.report.guesses.contains(secret))
            return secret;
    }
    return std::nullopt;
}

void Trial::note(const Hunt &found)
{
    const QMutexLocker lock(&m_mutex);
    m_exam.report.guesses[found.secret] = found.end == End::Found ? found.guesses : 0;
    m_exam.report.rounds = static_cast<int>(m_exam.report.guesses.size());
    if (found.end == End::Found) {
        if (!m_worst || found.guesses > m_worst->guesses)
            m_worst = found;
        return;
    }
    m_hangs +=
        found.state == State::Spins || found.state == State::Silent || found.end == End::Wanders
            ? 1
            : 0;
    std::optional<Hunt> &kept =
        found.end == End::Unread || found.state == State::Silent ? m_doubt : m_miss;
    if (!kept || found.guesses < kept->guesses)
        kept = found;
}

QString Trial::reasonFor(const Hunt &miss) const
{
    switch (miss.end) {
    case End::OutOfRange:
        return Exam::tr(
                   "it guesses %1, which is outside the range. Check where low and high start.")
            .arg(miss.lastGuess);
    case End::Repeats:
        return Exam::
            tr("it guesses %1 again and again. Move low or high past the guess, and not onto it.")
                .arg(miss.lastGuess);
    case End::Wanders:
        return Exam::tr("it is still looking after %1 guesses. Let each answer narrow the range.")
            .arg(miss.guesses);
    case End::Quits:
        return Exam::tr("it ends too soon. The loop must go on while even one number is left.");
    case End::Broke:
        return Exam::tr("on the way, %1.").arg(Exam::mishap(miss.state));
    case End::Found:
    case End::Unread:
        break;
    }
    return Exam::tr("HiLo could not find a guess in what it printed.");
}

void Trial::conclude()
{
    const QMap<int, int> &guesses = m_exam.report.guesses;
    const bool complete = guesses.size() == m_range.size();
    const QString partial =
        Exam::tr("Only %1 of the %2 secrets were tried.").arg(guesses.size()).arg(m_range.size());
    if (const std::optional<Hunt> &miss = m_miss ? m_miss : m_doubt) {
        m_exam.find(Check::Finds, m_miss ? Verdict::Fail : Verdict::Unsure,
                    Exam::tr("It misses the secret %1: %2").arg(miss->secret).arg(reasonFor(*miss)),
                    miss->transcript);
    } else {
        m_exam.find(Check::Finds, complete ? Verdict::Pass : Verdict::Unsure,
                    complete ? Exam::tr("It finds every secret from %1 to %2.")
                                   .arg(m_range.low())
                                   .arg(m_range.high())
                             : partial);
    }
    if (!m_worst)
        return;

    const int bound = halvingBound(m_range.size());
    const double mean = std::accumulate(guesses.begin(), guesses.end(), 0.0)
                        / double(guesses.size() - std::ranges::count(guesses, 0));
    const QString figures =
        Exam::tr("Its worst is %1 and its mean %2, where halving’s worst is %3 and par is %4.")
            .arg(m_worst->guesses)
            .arg(mean, 0, 'f', 2)
            .arg(bound)
            .arg(par(m_range.size()), 0, 'f', 2);
    if (m_worst->guesses > bound) {
        m_exam.find(Check::Bound, Verdict::Fail,
                    Exam::tr("It is too slow for the secret %1: guess the middle of what is left.")
                            .arg(m_worst->secret)
                        + ' ' + figures,
                    m_worst->transcript);
    } else if (m_miss || m_doubt) {
        m_exam.find(Check::Bound, Verdict::Unsure,
                    Exam::tr("This counts only the secrets that it found.") + ' ' + figures);
    } else {
        m_exam.find(Check::Bound, complete ? Verdict::Pass : Verdict::Unsure,
                    complete ? figures : partial + ' ' + figures);
    }
}

} // namespace

void checkGuesser(Exam &exam)
{
    exam.report.range = exam.settings.rules.value_or(Rules()).range();
    if (!checkFirstGuess(exam))
        return;
    const Answers &words = exam.settings.replies;
    Keeper keeper(exam.range(), words);
    if (!keeper.calibrate(exam.program, exam.manners)) {
        Talk talk = exam.talk();
        talk.say(words.tooLow);
        exam.find(
            Check::Starts, Verdict::Unsure,
            Exam::tr(
                "It does not seem to understand “%1” and “%2”. Give its own words with --replies.")
                .arg(words.tooLow, words.tooHigh),
            talk.transcript());
        return;
    }

    Trial trial(exam, keeper);
    const auto whileThereIsTime = [&trial](void (Trial::*part)()) {
        try {
            (trial.*part)();
        } catch (const TimeUp &) {
            // The secrets so far decide.
        }
    };
    whileThereIsTime(&Trial::tryHardOnes);
    exam.program.spread([&] { whileThereIsTime(&Trial::tryTheRest); });
    trial.conclude();
}

} // namespace hilo::check
