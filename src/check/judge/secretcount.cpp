// Which secrets come up in many rounds, for a program whose range no steering proves.

#include "check/judge/studies.h"
#include "check/talk/words.h"
#include "game/bestplay.h"

#include <QElapsedTimer>
#include <QMutex>
#include <atomic>
#include <cmath>

namespace hilo::check {

using End = Played::End;

namespace {

/// Rounds that were not understood, after which the count gives up if they are the most.
constexpr int mostUnclear = 30;

/// Whether runs in quick succession share a secret far more often than chance would have it.
bool seedsFromClock(Exam &exam)
{
    constexpr int fewestPairs = 5;
    constexpr int mostPairs = 30;
    const Range range = exam.range();
    int pairs = 0;
    double excess = 0;
    Played before = exam.play({exam.freshSteering()});
    for (; pairs < mostPairs && (pairs < fewestPairs || excess > 0.25 * pairs); ++pairs) {
        const Played round = exam.play({exam.freshSteering()});
        const qint64 left = std::min<qint64>(round.high, range.high())
                            - std::max<qint64>(round.low, range.low()) + 1;
        excess += (round.low == before.low && round.high == before.high ? 1 : 0)
                  - double(left) / double(range.size());
        before = round;
    }
    return pairs == mostPairs;
}

/// Rounds by the hundred, which several threads add to.
class SecretCount
{
public:
    explicit SecretCount(Exam &exam);

    /// Plays until it knows, or the time is up.
    [[nodiscard]] Evidence evidence();

private:
    void playRuns();
    [[nodiscard]] bool add(const Played &round);
    [[nodiscard]] bool isComplete() const;
    [[nodiscard]] std::optional<int> missingEnd() const;
    [[nodiscard]] bool fillsItsSpan();
    [[nodiscard]] QString doubtThatItIsMissing(int end);

    Exam &m_exam;
    Report &m_figures;
    const Range m_range;
    const Sequel m_sequel;
    const bool m_seedsFromClock;
    const bool m_playsOn;  ///< Playing again gives a fresh secret at once.
    const bool m_endsOnly; ///< Finding the secret itself takes too many tries.
    const qint64 m_toPass = thresholds::roundsToPassRange(m_range.size());
    const qint64 m_toFail = thresholds::roundsToMissAnEnd(m_range.size());

    QMutex m_mutex;
    QList<Played> m_outside;
    std::atomic_bool m_pictureIsFull = false;
    int m_unclear = 0;
    int m_freshRuns = 0;
    QSet<int> m_doubtfulEnds; ///< Each may have been the secret of a round that was not understood.
};

SecretCount::SecretCount(Exam &exam)
    : m_exam(exam), m_figures(exam.figures()), m_range(exam.range()),
      m_sequel(exam.study<Rematch>().sequels.first()), m_seedsFromClock(seedsFromClock(exam)),
      // A change that took a second to come is the clock's, and too slow to count secrets by.
      m_playsOn(exam.study<LaterVariety>().changes
                && (exam.study<LaterVariety>().rounds == 2 || !m_seedsFromClock)),
      m_endsOnly(exam.player().tries().value_or(INT_MAX) <= halvingBound(m_range.size()))
{
    m_figures.rounds = 0;
}

void SecretCount::playRuns()
{
    Player player = m_exam.player();
    const QList<Range> stated = rangesIn(m_exam.study<Opening>().text);
    for (bool goOn = true; goOn;) {
        // Without "play again", a program that seeds from the clock has one new secret a second.
        if (m_seedsFromClock)
            m_exam.program().awaitNextSecond();
        Talk talk = m_exam.talk();
        for (;;) {
            // Halving finds the secret wherever it is. With too few tries for that, ask about the
            // ends. So too once the picture has its secrets, unless the round must be finished to
            // get the next.
            const Played round =
                m_endsOnly || (!m_playsOn && m_pictureIsFull)
                    ? player.play(talk, {m_range.low(), m_range.high()},
                                  m_playsOn ? Player::Then::Halve : Player::Then::Stop)
                    : player.play(talk);
            goOn = add(round);
            if (!goOn || !m_playsOn || (round.end != End::Won && round.end != End::Lost)
                || !m_sequel.goOn(talk))
                break;
            // A program may widen its range from round to round.
            const QList<Range> named = rangesIn(talk.last().text);
            if (!named.isEmpty() && !named.contains(m_range) && named != stated)
                break;
        }
    }
}

bool SecretCount::add(const Played &round)
{
    const QMutexLocker lock(&m_mutex);
    if (isComplete())
        return false;
    const bool known = round.end == End::Won || round.end == End::Outside;
    if (round.end == End::Outside && round.isFamiliar)
        m_outside << round;
    // A trial of the ends can find nothing else, which would make them tower over the picture.
    const qint64 secret = round.high < m_range.low() ? round.high : round.low;
    if (known && (m_playsOn || !m_pictureIsFull || !m_figures.secrets.contains(secret)))
        ++m_figures.secrets[secret];
    m_pictureIsFull = m_figures.rounds >= thresholds::roundsInPicture;

    const bool counts = known || round.end == End::Lost || round.end == End::Stopped;
    for (const int end : {m_range.low(), m_range.high()}) {
        // The last try ends the round whatever it is, so it is not known to have missed.
        const qsizetype answered = round.guesses.size() - (round.end == End::Stopped ? 0 : 1);
        const bool missed = round.guesses.first(std::max<qsizetype>(0, answered)).contains(end);
        const bool ruledOut =
            known || (counts && missed)
            || (round.isFamiliar && round.end != End::NoNumberLeft && !round.allows(end))
            || (round.end == End::NoNumberLeft && round.low != end && round.high != end
                && round.isFamiliar);
        if (!ruledOut && !m_figures.secrets.contains(end))
            m_doubtfulEnds << end;
    }
    ++(counts ? m_figures.rounds : m_unclear);
    m_freshRuns += counts && round.earlierRounds == 0 ? 1 : 0;
    return !isComplete();
}

bool SecretCount::isComplete() const
{
    const int rounds = m_figures.rounds;
    return m_outside.size() >= thresholds::sightings
           || (m_unclear > mostUnclear && m_unclear > rounds)
           || (m_outside.isEmpty() && rounds >= (missingEnd() ? m_toFail : m_toPass))
           || rounds >= 2 * m_toFail;
}

std::optional<int> SecretCount::missingEnd() const
{
    for (const int end : {m_range.high(), m_range.low()}) {
        if (!m_figures.secrets.contains(end))
            return end;
    }
    return std::nullopt;
}

/// Fair draws fill the span that they cover. A few that repeat themselves leave it empty.
bool SecretCount::fillsItsSpan()
{
    QList<qint64> seen = m_figures.secrets.keys();
    int found = std::accumulate(m_figures.secrets.begin(), m_figures.secrets.end(), 0);
    for (int run = 0; m_endsOnly && run < thresholds::roundsInPicture / 3; ++run) {
        const Played round = m_exam.playAny();
        const qint64 low = std::max<qint64>(round.low, m_range.low());
        if (!seen.contains(low))
            seen << low;
        ++found;
    }
    std::ranges::sort(seen);
    return !seen.isEmpty()
           && seen.size() >= std::min<qint64>(seen.last() - seen.first() + 1, found) / 4
           && seen.size() >= std::min<qint64>(3, m_range.size() - 1);
}

/// Tests what "it never came up" assumes: that the rounds were independent, and that HiLo's own
/// typing between them did not hide that secret.
QString SecretCount::doubtThatItIsMissing(int end)
{
    if (m_doubtfulEnds.contains(end))
        return Exam::tr("It may have been the secret of a round that HiLo could not follow.");
    if (!fillsItsSpan())
        return Exam::tr("Too few different secrets came up for its rounds to be independent.");

    for (; m_freshRuns < thresholds::freshRunsToMissAnEnd(m_range.size()); ++m_freshRuns) {
        Talk talk = m_exam.talk();
        if (m_exam.player().play(talk, {end}, Player::Then::Stop).end == End::Won)
            return Exam::tr("It did come up in a fresh run.");
    }
    return {};
}

Evidence SecretCount::evidence()
{
    QElapsedTimer clock;
    clock.start();
    // Once the time is up, the rounds so far say how long the rest would take.
    m_exam.program().spread([this] { playRuns(); }, m_seedsFromClock ? 1 : INT_MAX);
    const int rounds = m_figures.rounds;
    const std::optional<int> missing = missingEnd();
    if (!m_outside.isEmpty()) {
        const Played &round = m_outside.last();
        const QString fact = round.high < m_range.low()
                                 ? Exam::tr("The secret was below %1").arg(m_range.low())
                                 : Exam::tr("The secret was above %1").arg(m_range.high());
        return Evidence::observed(wrongRange(fact, m_range), round.transcript,
                                  {m_outside.size(), thresholds::sightings});
    }
    if (missing && rounds >= m_toFail) {
        Transcript shown = m_exam.study<Opening>().ends.first().transcript;
        shown.append(
            {Passage::By::Narrator,
             Exam::tr("%1 was not the secret in any of %2 rounds").arg(*missing).arg(rounds)});
        const QString fact =
            Exam::tr("The secret was never %1 in %2 rounds").arg(*missing).arg(rounds);
        return Evidence::statistical(wrongRange(fact, m_range), shown, {rounds, m_toFail},
                                     doubtThatItIsMissing(*missing));
    }
    if (!missing && rounds >= m_toPass) {
        if (!m_endsOnly && !fillsItsSpan())
            return Evidence::nothing(Exam::tr("Only %1 different secrets came up in %2 rounds: see "
                                              "whether every number can.")
                                         .arg(m_figures.secrets.size())
                                         .arg(rounds));
        return Evidence::right(
            Exam::tr("In %1 rounds both %2 and %3 came up, and nothing outside them.")
                .arg(rounds)
                .arg(m_range.low())
                .arg(m_range.high()),
            {rounds, m_toPass});
    }
    if (isComplete() || rounds == 0)
        return Exam::tooFewRounds();

    const qint64 needed = rounds < m_toPass ? m_toPass : m_toFail;
    const double seconds = double(clock.elapsed()) / 1000 / rounds * double(needed - rounds);
    return Evidence::nothing(
        Exam::tr("%1 of the %2 rounds that it takes were played, with nothing outside the range. "
                 "The rest would take about %3 s more.")
            .arg(rounds)
            .arg(needed)
            .arg(qint64(std::ceil(seconds))),
        {}, Advice::Time);
}

} // namespace

Evidence rangeByCounting(Exam &exam)
{
    if (exam.player().tries().value_or(3) < 3)
        return Evidence::nothing(Exam::tr("It allows too few tries to find its secrets."));
    return SecretCount(exam).evidence();
}

} // namespace hilo::check
