// Whether the secret changes from run to run, and which secrets come up.

#include "check/judge/exam.h"
#include "check/talk/words.h"

#include <QElapsedTimer>
#include <QMutex>

#include <atomic>
#include <cmath>

namespace hilo::check {

using End = Played::End;

namespace {

/// The numbers that halving has narrowed a secret down to.
struct Cell
{
    qint64 first = 0;
    double share = 0; ///< Of the range. None if the round cannot be trusted.

    friend bool operator==(const Cell &, const Cell &) = default;
};

Cell cellOf(const Played &round, Range range)
{
    if (round.end != End::Won
        && !(round.firm && (round.end == End::Lost || round.end == End::Cornered)))
        return {};
    const qint64 first = std::max<qint64>(round.low, range.low());
    const qint64 size =
        round.end == End::Cornered ? 2 : std::min<qint64>(round.high, range.high()) - first + 1;
    return {first, double(size) / double(range.size())};
}

qint64 millisecondsToReply(const Exam &exam)
{
    Talk talk = exam.talk();
    QElapsedTimer timer;
    timer.start();
    talk.guess(exam.range().low());
    return timer.elapsed();
}

/// Whether runs in quick succession share a secret far more often than chance would have it.
bool repeatsItself(Exam &exam)
{
    int pairs = 0;
    double excess = 0;
    auto before = cellOf(exam.play(), exam.range());
    for (; pairs < 30 && (pairs < 5 || excess > 0.25 * pairs); ++pairs) {
        const auto cell = cellOf(exam.play(), exam.range());
        if (cell.share > 0 && before.share > 0)
            excess += (cell == before ? 1 : 0) - cell.share;
        before = cell;
    }
    return pairs == 30;
}

/// The evidence about the range, which several threads add to.
class Census
{
public:
    explicit Census(Exam &exam) : m_exam(exam), m_range(exam.range()) { m_clock.start(); }

    void take();
    void conclude();

private:
    [[nodiscard]] bool isComplete() const;
    [[nodiscard]] bool add(const Played &round, bool proven);
    [[nodiscard]] Played trial(Player &player, Talk &talk, bool &proven) const;
    [[nodiscard]] std::optional<int> missingEnd() const;
    [[nodiscard]] qint64 neededToPass() const { return (47 * (m_range.size() + 1) + 9) / 10; }
    [[nodiscard]] qint64 neededToFail() const { return 10 * m_range.size(); }
    void accuse(const QString &message, const Transcript &transcript);

    Exam &m_exam;
    Range m_range;
    QElapsedTimer m_clock;
    QMutex m_mutex;
    QList<Played> m_outside;
    bool m_proven = false;
    std::atomic_bool m_pictureIsFull = false;
    int m_unclear = 0;
    QSet<int> m_doubtfulEnds; ///< Each may have been the secret of a round that was not understood.
    QMap<int, Transcript> m_misses; ///< For each end, a round in which it was guessed in vain.
};

void Census::take()
{
    Player player = *m_exam.player;
    // Without "play again", a program that seeds from the clock has one new secret a second.
    for (bool goOn = true; goOn;) {
        if (m_exam.seedsFromClock)
            m_exam.program.awaitNextSecond();
        Talk talk = m_exam.talk();
        for (;;) {
            bool proven = false;
            const Played round = trial(player, talk, proven);
            goOn = add(round, proven);
            if (!goOn || !m_exam.yes || !talk.isOpen()
                || (round.end != End::Won && round.end != End::Lost))
                break;
            // A program may widen its range from round to round.
            const QList<Range> named = rangesIn(talk.playAgain(*m_exam.yes).text);
            if (!talk.isOpen()
                || (!named.isEmpty() && !named.contains(m_range)
                    && named != rangesIn(m_exam.opening)))
                break;
        }
    }
}

Played Census::trial(Player &player, Talk &talk, bool &proven) const
{
    // Halving finds the secret wherever it is. With too few tries for that, ask about the ends. So
    // too once the picture has its secrets, unless the round must be finished to get the next.
    const bool quick =
        !player.hasEnoughTries() || m_exam.repliesSlowly || (!m_exam.yes && m_pictureIsFull);
    Played round = quick ? player.play(talk, {m_range.low(), m_range.high()},
                                       m_exam.yes ? Player::Then::Halve : Player::Then::Stop)
                         : player.play(talk);
    if (round.end == End::Outside) {
        const qint64 beyond = round.high < m_range.low() ? round.high : round.low;
        const Played further = player.play(talk, {beyond}, Player::Then::Stop);
        proven = further.end == End::Won && player.replies().read(further.last).praises;
        if (further.end == End::Won) {
            round.low = round.high = beyond;
            round.transcript = further.transcript;
        }
    }
    return round;
}

bool Census::add(const Played &round, bool proven)
{
    const QMutexLocker lock(&m_mutex);
    if (isComplete())
        return false;
    m_exam.keep(round);
    const bool known = round.end == End::Won || round.end == End::Outside;
    if (round.end == End::Outside && (round.firm || proven)) {
        m_outside << round;
        m_proven = m_proven || proven;
    }
    // A trial of the ends can find nothing else, which would make them tower over the picture.
    const qint64 secret = round.high < m_range.low() ? round.high : round.low;
    if (known && (m_exam.yes || !m_pictureIsFull || !m_exam.report.secrets.contains(secret)))
        ++m_exam.report.secrets[secret];
    m_pictureIsFull = m_exam.report.rounds >= 150;

    const bool counts = known || round.end == End::Lost || round.end == End::Stopped;
    for (const int end : {m_range.low(), m_range.high()}) {
        // The last try ends the round whatever it is, so it is not known to have missed.
        const bool missed = round.guesses
                                .first(std::max<qsizetype>(
                                    0, round.guesses.size() - (round.end == End::Stopped ? 0 : 1)))
                                .contains(end);
        if (missed && !m_misses.contains(end) && round.earlierRounds == 0)
            m_misses[end] = round.transcript;
        const bool ruledOut =
            known || (counts && missed)
            || (round.firm && round.end != End::Cornered && !round.allows(end))
            || (round.end == End::Cornered && round.low != end && round.high != end && round.firm);
        if (!ruledOut && !m_exam.report.secrets.contains(end))
            m_doubtfulEnds << end;
    }
    ++(counts ? m_exam.report.rounds : m_unclear);
    return !isComplete();
}

bool Census::isComplete() const
{
    const int rounds = m_exam.report.rounds;
    return m_proven || m_outside.size() >= 2 || (m_unclear > 30 && m_unclear > rounds)
           || (m_outside.isEmpty() && rounds >= (missingEnd() ? neededToFail() : neededToPass()))
           || rounds >= 2 * neededToFail();
}

std::optional<int> Census::missingEnd() const
{
    for (const int end : {m_range.high(), m_range.low()}) {
        if (!m_exam.report.secrets.contains(end))
            return end;
    }
    return std::nullopt;
}

void Census::accuse(const QString &message, const Transcript &transcript)
{
    // An answer that HiLo made up may have chosen another range.
    const bool doubtful = m_exam.answeredBlindly || !m_exam.rangeIsSure;
    m_exam.find(Check::Range, doubtful ? Verdict::Unsure : Verdict::Fail, message, transcript);
}

void Census::conclude()
{
    const int rounds = m_exam.report.rounds;
    const std::optional<int> missing = missingEnd();
    if (!m_outside.isEmpty()) {
        const Played &round = m_outside.last();
        const QString fact = round.high < m_range.low()
                                 ? Exam::tr("The secret was below %1").arg(m_range.low())
                                 : Exam::tr("The secret was above %1").arg(m_range.high());
        const QString message = Exam::tr("%1: make the random number run from %2 to %3.")
                                    .arg(fact)
                                    .arg(m_range.low())
                                    .arg(m_range.high());
        if (m_proven || m_outside.size() >= 2)
            accuse(message, round.transcript);
        else
            m_exam.find(Check::Range, Verdict::Unsure,
                        Exam::tr("%1 once, and HiLo could not confirm it.").arg(fact),
                        round.transcript);
    } else if (missing && rounds >= neededToFail() && !m_doubtfulEnds.contains(*missing)) {
        Transcript shown = m_misses.value(*missing, m_exam.examples);
        shown.append(
            {Passage::By::Narrator,
             Exam::tr("%1 was not the secret in any of %2 rounds").arg(*missing).arg(rounds)});
        accuse(Exam::tr("The secret was never %1 in %2 rounds: make the random number run from %3 "
                        "to %4, both included.")
                   .arg(*missing)
                   .arg(rounds)
                   .arg(m_range.low())
                   .arg(m_range.high()),
               shown);
    } else if (!missing && rounds >= neededToPass()) {
        m_exam.find(Check::Range, Verdict::Pass,
                    Exam::tr("In %1 rounds both %2 and %3 came up, and nothing outside them.")
                        .arg(rounds)
                        .arg(m_range.low())
                        .arg(m_range.high()));
    } else if (isComplete() || rounds == 0) {
        m_exam.find(Check::Range, Verdict::Unsure,
                    Exam::tr("Too few of its rounds could be followed to the end."));
    } else {
        const qint64 needed = rounds < neededToPass() ? neededToPass() : neededToFail();
        const double seconds = double(m_clock.elapsed()) / 1000 / rounds * double(needed - rounds);
        m_exam.find(Check::Range, Verdict::Unsure,
                    Exam::tr("%1 of the %2 rounds that it takes were played, with nothing outside "
                             "the range. The rest would take about %3 s more.")
                        .arg(rounds)
                        .arg(needed)
                        .arg(qint64(std::ceil(seconds))));
    }
}

} // namespace

std::optional<QList<Played>> roundsWithOneSecret(Exam &exam, const std::function<Played()> &next)
{
    QList<Played> alike;
    double chance = 1;
    for (int number = 0; number < 40; ++number) {
        const Played round = next();
        const auto cell = cellOf(round, exam.range());
        if (cell.share <= 0)
            continue;
        if (!alike.isEmpty() && cell != cellOf(alike.first(), exam.range()))
            return QList<Played>();
        // The first repeat may be of the same second, so it is not counted.
        if (alike.size() >= 2)
            chance *= cell.share;
        alike << round;
        if (chance <= 1.0001e-4)
            return alike;
        if (alike.size() >= 2)
            exam.program.awaitNextSecond();
    }
    return std::nullopt;
}

void checkVaries(Exam &exam)
{
    const Range range = exam.range();
    if (range.size() == 1) {
        exam.find(Check::Varies, Verdict::Pass, Exam::tr("There is only one number."));
        return;
    }
    const auto same = roundsWithOneSecret(exam, [&exam] { return exam.play(); });
    if (!same) {
        exam.find(Check::Varies, Verdict::Unsure,
                  Exam::tr("Too few of its rounds could be followed to the end."));
        return;
    }
    if (!same->isEmpty()) {
        exam.find(Check::Varies, Verdict::Fail,
                  Exam::tr("%1 runs, seconds apart, had the same secret: seed the generator, as "
                           "with srand(time(NULL)), and take out any test value.")
                      .arg(same->size()),
                  Exam::joined({same->first().transcript, same->last().transcript}));
        return;
    }
    exam.find(Check::Varies, Verdict::Pass, Exam::tr("The secret changes from run to run."));

    exam.seedsFromClock = repeatsItself(exam);
}

void checkRange(Exam &exam)
{
    // With no win, the highest secret looks like one above the range.
    if (!exam.found(Check::Win, Verdict::Pass) || !exam.found(Check::Varies, Verdict::Pass)
        || (exam.player->tries() && *exam.player->tries() < 3))
        return;
    exam.repliesSlowly = !exam.yes && millisecondsToReply(exam) > 50;

    Census census(exam);
    const auto take = [&census] {
        try {
            census.take();
        } catch (const TimeUp &) {
            // The rounds so far decide.
        }
    };
    if (exam.seedsFromClock)
        take();
    else
        exam.program.spread(take);
    census.conclude();
}

} // namespace hilo::check
