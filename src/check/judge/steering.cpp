// A secret outside the range proves itself. All else rests on one draw deciding the secret, and on
// the secret following that draw in order, so both are tested first.

#include "check/judge/steering.h"

#include "check/judge/studies.h"
#include "check/talk/words.h"

#include <cmath>

namespace hilo::check {

using End = Played::End;

namespace {

/// A share of its outcomes for each draw that may decide a secret.
using Shares = QList<double>;

/// One run of a steered program, which notes the draws.
class SteeredRun : public Run
{
public:
    SteeredRun(std::unique_ptr<Run> run, QList<Draw> &draws) : m_run(std::move(run)), m_draws(draws)
    {}

    Output read() override
    {
        Output output = m_run->read();
        m_draws += output.draws;
        return output;
    }
    void write(const QString &line) override { m_run->write(line); }

private:
    std::unique_ptr<Run> m_run;
    QList<Draw> &m_draws;
};

/// A steered run at the first guess of the round that is looked at.
struct Approach
{
    std::unique_ptr<QList<Draw>> draws;
    Talk talk;
    qsizetype before = 0; ///< So many of the draws belong to an earlier round.
    bool arrived = true;
};

/// What some shares made of the secret.
struct Outcome
{
    std::optional<qint64> secret;
    bool isBelow = false; ///< The range.
    bool isAbove = false;
    std::optional<State> mishap; ///< The program ended or broke without playing the round.
    bool drewAlike = true;       ///< It made the usual number of draws.
    Transcript transcript;
};

/// Steers the first round of each run or, given the way through that, the second.
class Helm
{
public:
    struct FirstRound
    {
        Steering steering;
        qint64 secret = 0;
    };

    explicit Helm(Exam &exam, std::optional<FirstRound> first = {});

    /// Whether a few draws come before the round's first hint.
    [[nodiscard]] bool hasDraws() const
    {
        return !m_draws.isEmpty() && m_draws.size() <= thresholds::steeredDraws;
    }
    /// Whether the round can be reached, and is of the same range as far as its words tell.
    [[nodiscard]] bool isComparable() const { return m_isComparable; }
    [[nodiscard]] std::optional<Evidence> evidence();
    /// A way to win this round at once. There is one after evidence() has found no fault.
    [[nodiscard]] std::optional<FirstRound> wayThrough() const { return m_wayThrough; }

private:
    [[nodiscard]] Steering steeringFor(const Shares &shares) const;
    [[nodiscard]] Approach approach(const Shares &shares) const;
    [[nodiscard]] Outcome outcomeOf(const Shares &shares, qint64 expected);
    [[nodiscard]] std::optional<qsizetype> decidingDraw(qint64 lowest, qint64 highest);
    [[nodiscard]] bool followsInOrder(qsizetype draw, qint64 lowest, qint64 highest);
    [[nodiscard]] std::optional<Evidence> mishapAt(const Shares &shares, const Outcome &outcome);
    [[nodiscard]] Evidence fault(const QString &fact, const Transcript &transcript,
                                 std::optional<qsizetype> draw, Trials sightings = {}) const;

    Exam &m_exam;
    const Range m_range = m_exam.range();
    /// A hundredth of one number's share from the very end, where ceil(0.0) is no fault.
    const double m_edge = 0.01 / double(m_range.size());
    const std::optional<FirstRound> m_first;
    QList<Draw> m_draws;
    qsizetype m_before = 0;
    bool m_drawsLate = false; ///< Only once it has the first guess.
    bool m_isComparable = false;
    std::optional<FirstRound> m_wayThrough;
    JavaRandom m_random{1};
};

Helm::Helm(Exam &exam, std::optional<FirstRound> first) : m_exam(exam), m_first(std::move(first))
{
    Approach run = approach({});
    // A program may widen its range from round to round.
    const QList<Range> named = rangesIn(run.talk.last().text);
    m_isComparable = run.arrived && run.talk.isOpen()
                     && (!m_first || named.isEmpty() || named.contains(m_range)
                         || named == rangesIn(exam.study<Opening>().text));
    m_before = run.before;
    m_drawsLate = run.draws->size() == m_before;
    if (m_drawsLate)
        run.talk.guess(m_range.middle());
    m_draws = run.draws->sliced(m_before);
}

Steering Helm::steeringFor(const Shares &shares) const
{
    Steering steering = m_first ? m_first->steering : Steering();
    for (qsizetype index = 0; index < shares.size(); ++index)
        steering.shares[m_before + index] = shares[index];
    return steering;
}

Approach Helm::approach(const Shares &shares) const
{
    auto draws = std::make_unique<QList<Draw>>();
    Talk talk(
        std::make_unique<SteeredRun>(m_exam.program().startSteered(steeringFor(shares)), *draws),
        m_exam.study<Learning>().manners);
    Approach run{std::move(draws), std::move(talk)};
    if (m_first) {
        run.before = run.draws->size();
        run.talk.guess(m_first->secret);
        const int rounds = run.talk.earlierRounds();
        std::ignore = m_exam.study<Rematch>().goOn(run.talk);
        run.arrived = run.talk.earlierRounds() > rounds;
    }
    return run;
}

/// Equal shares give equal secrets, so a search that runs out of tries goes on in the next run.
Outcome Helm::outcomeOf(const Shares &shares, qint64 expected)
{
    const auto within = [](qint64 low, qint64 high) {
        const auto clamped = [](qint64 number) {
            return static_cast<int>(std::clamp<qint64>(number, INT_MIN, INT_MAX));
        };
        return Range(clamped(low), clamped(high));
    };
    Outcome outcome;
    Range left = m_range;
    for (int number = 0; number < thresholds::runsForOneSecret; ++number) {
        Approach run = approach(shares);
        const bool isOutside = outcome.isBelow || outcome.isAbove;
        if (!run.arrived)
            break;
        outcome.drewAlike = m_drawsLate || run.draws->size() == m_before + m_draws.size();
        const QString text = run.talk.last().text;
        const bool skipsRound = promptOf(text) != m_exam.study<Learning>().manners.guessPrompt
                                && asksAgain(text) && choicesIn(text);
        if (!run.talk.isOpen() || (skipsRound && !m_first)) {
            outcome.mishap = run.talk.last().state;
            outcome.transcript = run.talk.transcript();
            break;
        }

        Player player = m_exam.player().within(left);
        const Played round =
            player.play(run.talk, left.contains(expected) ? QList{expected} : QList<qint64>());
        ++m_exam.figures().rounds;
        // Out there, a number may end the round for another reason, as 0 often does.
        if (round.end == End::Won && (!isOutside || player.replies().read(round.last).praises))
            outcome.secret = round.low;
        if (!isOutside || outcome.secret)
            outcome.transcript = round.transcript;
        if (round.end == End::Broke && !isOutside)
            outcome.mishap = round.last.state;

        if (round.end == End::Outside && round.firm && !isOutside) {
            outcome.isBelow = round.high < m_range.low();
            outcome.isAbove = round.low > m_range.high();
            if (!outcome.isBelow && !outcome.isAbove)
                break;
            expected = outcome.isBelow ? round.high : round.low;
            left = within(expected, expected + (outcome.isBelow ? -10 : 10) * m_range.size());
        } else if (round.end == End::Lost && round.firm && round.counts.total > 1) {
            left = within(std::max<qint64>(round.low, left.low()),
                          std::min<qint64>(round.high, left.high()));
        } else {
            break;
        }
    }
    return outcome;
}

/// The draw that alone moves the secret from its one end to the other.
std::optional<qsizetype> Helm::decidingDraw(qint64 lowest, qint64 highest)
{
    for (qsizetype draw = 0; draw < m_draws.size(); ++draw) {
        const auto gives = [&](double own, qint64 secret) {
            Shares shares(m_draws.size(), 1 - own);
            shares[draw] = own;
            return outcomeOf(shares, secret).secret == secret;
        };
        if (m_draws.size() == 1 || (gives(1 - m_edge, highest) && gives(m_edge, lowest)))
            return draw;
    }
    return std::nullopt;
}

/// Whether the secrets in between lie on the line from the one end to the other.
bool Helm::followsInOrder(qsizetype draw, qint64 lowest, qint64 highest)
{
    const qint64 outcomes = m_draws[draw].outcomes;
    const qint64 span = qAbs(highest - lowest) + 1;
    const qint64 slack = outcomes == span ? 0 : 1; // For rounding.
    const double chance = double(2 * slack + 1) / double(span);
    if (chance > 0.5 || outcomes == 1)
        return false;

    const int points =
        std::max(2, int(std::ceil(std::log(thresholds::chanceOfFalseOrder) / std::log(chance))));
    const auto anyShare = [this] { return m_random({1, 999'999}) / 1e6; };
    for (int point = 0; point < points; ++point) {
        Shares shares;
        std::generate_n(std::back_inserter(shares), m_draws.size(), anyShare);
        const double share = shares[draw] = (point + anyShare()) / points;
        const double along =
            outcomes > 0 ? std::floor(share * double(outcomes)) / double(outcomes - 1) : share;
        const qint64 expected = lowest + std::llround(along * double(highest - lowest));
        const Outcome outcome = outcomeOf(shares, expected);
        if (!outcome.secret || !outcome.drewAlike || qAbs(*outcome.secret - expected) > slack)
            return false;
        m_wayThrough = {steeringFor(shares), *outcome.secret};
    }
    return true;
}

std::optional<Evidence> Helm::mishapAt(const Shares &shares, const Outcome &outcome)
{
    if (!outcome.mishap || outcomeOf(shares, m_range.middle()).mishap != outcome.mishap)
        return std::nullopt;
    const QString draw = shares.first() < 0.5 ? Exam::tr("at the lowest number that it can draw")
                                              : Exam::tr("at the highest number that it can draw");
    if (outcome.mishap == State::Exited || outcome.mishap == State::Waiting)
        return fault(Exam::tr("%1, the round is over before the first guess: do not let the guess "
                              "start at a value that the secret can have.")
                         .arg(draw),
                     outcome.transcript, std::nullopt);
    Evidence evidence = m_exam.mishap("%1", *outcome.mishap, outcome.transcript);
    if (evidence.shows == Evidence::Shows::Wrong)
        evidence = fault(draw + ", " + evidence.message + '.', outcome.transcript, std::nullopt);
    return evidence;
}

/// `fact` goes on from the place of the draw, and so starts in lower case.
Evidence Helm::fault(const QString &fact, const Transcript &transcript,
                     std::optional<qsizetype> draw, Trials sightings) const
{
    // Failing proof, the draw with the most outcomes is the secret's.
    const auto outcomesOf = [](const Draw &each) { return quint64(each.outcomes) - 1; };
    const Draw &source = draw ? m_draws[*draw] : *std::ranges::max_element(m_draws, {}, outcomesOf);
    const Place place = m_exam.program().placeOf(source);
    const QString message =
        m_first ? Exam::tr("%1, line %2: in a later round, %3") : Exam::tr("%1, line %2: %3");
    Evidence evidence = Evidence::observed(
        message.arg(place.file, QString::number(place.line), fact), transcript, sightings);
    evidence.place = place;
    return evidence;
}

std::optional<Evidence> Helm::evidence()
{
    const Shares lows(m_draws.size(), m_edge);
    const Shares highs(m_draws.size(), 1 - m_edge);
    const Outcome lowest = outcomeOf(lows, m_range.low());
    const Outcome highest = outcomeOf(highs, m_range.high());
    const QString should =
        Exam::tr("should run from %1 to %2.").arg(m_range.low()).arg(m_range.high());

    std::optional<qsizetype> draw;
    if (lowest.secret && highest.secret && lowest.drewAlike && highest.drewAlike)
        draw = decidingDraw(*lowest.secret, *highest.secret);
    if (draw && followsInOrder(*draw, *lowest.secret, *highest.secret)) {
        const auto [least, most] = std::minmax(*lowest.secret, *highest.secret);
        const qint64 outcomes = m_draws[*draw].outcomes;
        const bool topIsWrong = most != m_range.high();
        const bool showsTop = (lowest.secret == most) != topIsWrong;
        Transcript shown = (showsTop ? highest : lowest).transcript;
        if (least < m_range.low())
            shown = (lowest.secret == least ? lowest : highest).transcript;
        shown.append(
            {Passage::By::Narrator, Exam::tr("HiLo had steered the random number to its end")});
        if (least != m_range.low() || topIsWrong)
            return fault(
                Exam::tr("the secret runs from %1 to %2, and %3").arg(least).arg(most).arg(should),
                shown, draw);
        if (outcomes > 0 && outcomes < m_range.size())
            return fault(Exam::tr("the secret can be only %1 different numbers, and %2")
                             .arg(outcomes)
                             .arg(should),
                         shown, draw);
        return Evidence::right(Exam::tr("The secret runs from %1 to %2.").arg(least).arg(most));
    }

    for (const auto &[shares, outcome] : {std::pair(lows, lowest), std::pair(highs, highest)}) {
        if (outcome.isBelow || outcome.isAbove) {
            const Outcome again =
                outcomeOf(shares, outcome.isBelow ? m_range.low() : m_range.high());
            const QString fact =
                outcome.secret ? Exam::tr("the secret can be %1, and %2").arg(*outcome.secret)
                : outcome.isBelow
                    ? Exam::tr("the secret can be below %1, and %2").arg(m_range.low())
                    : Exam::tr("the secret can be above %1, and %2").arg(m_range.high());
            return fault(fact.arg(should), outcome.transcript, draw,
                         {again.isBelow || again.isAbove ? 2 : 1, thresholds::sightings});
        }
        if (std::optional<Evidence> mishap = mishapAt(shares, outcome))
            return mishap;
    }
    return std::nullopt;
}

} // namespace

std::optional<Evidence> rangeBySteering(Exam &exam)
{
    if (!exam.program().canBeSteered())
        return std::nullopt;
    Helm first(exam);
    std::optional<Evidence> evidence = first.hasDraws() ? first.evidence() : std::nullopt;
    if (!evidence || evidence->shows != Evidence::Shows::Right
        || !exam.study<Rematch>().rounds.changes)
        return evidence;

    // Many a program draws again on another line, with a slip of its own.
    Helm second(exam, first.wayThrough());
    if (!second.isComparable())
        return evidence;
    return second.hasDraws() ? second.evidence() : std::nullopt;
}

} // namespace hilo::check
