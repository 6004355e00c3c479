#include "check/judge/exam.h"

#include "check/judge/studies.h"

namespace hilo::check {

using End = Played::End;

Range Exam::range()
{
    return *study<Opening>().range;
}

QString Exam::doubt()
{
    return m_studies.contains(typeid(Opening)) && study<Opening>().isMadeUp
               ? tr("HiLo made up the answer to an opening question.")
               : QString();
}

Talk Exam::talk()
{
    return {m_program, study<Opening>().script, freshSteering()};
}

Player &Exam::player()
{
    if (!m_player)
        m_player = study<Probing>().player;
    return *m_player;
}

std::optional<Talk> Exam::afterFirstRound(const Setup &setup)
{
    // Where runs do not repeat, a win must be waited for.
    constexpr int mostRuns = 100;
    for (int run = 0; run < (setup.firstIsWon ? mostRuns : 1); ++run) {
        Talk talk(m_program, study<Opening>().script, run == 0 ? setup.steering : freshSteering());
        const Played round = player().play(talk, run == 0 ? setup.firstRound : QList<qint64>());
        // Making sure of a new kind of win can take another line, which spoils the run.
        const bool isUntouched = talk.transcript().size() == round.transcript.size();
        if (isUntouched && round.end == (setup.firstIsWon ? End::Won : End::Lost))
            return talk;
    }
    return std::nullopt;
}

Played Exam::play(const Setup &setup, const QList<qint64> &first, Player::Then then,
                  std::optional<Range> within)
{
    Player &who = player();
    const bool isLater = !setup.firstRound.isEmpty();
    std::optional<Talk> talk =
        isLater ? afterFirstRound(setup)
                : std::optional(Talk(m_program, study<Opening>().script, setup.steering));
    if (talk && isLater)
        talk->playAgain(setup.yes);
    Played round = talk ? who.play(*talk, first, then, within) : Played();
    round.setup = setup;
    return round;
}

QList<Played> Exam::findSecret(const Setup &setup, QList<qint64> first, std::optional<Range> within)
{
    const Range all = within.value_or(range());
    Range left = all;
    QList<Played> rounds;
    while (rounds.size() < thresholds::runsForOneSecret) {
        Played &round =
            rounds.emplace_back(play(setup, std::exchange(first, {}), Player::Then::Halve, left));
        if (round.end == End::Outside && round.high >= all.low() && round.low <= all.high())
            round.end = End::Unclear; // The secret is not that of the run before.
        const qint64 low = std::max<qint64>(round.low, left.low());
        const qint64 high = std::min<qint64>(round.high, left.high());
        if (round.end != End::Lost || low > high || rangeOf(low, high) == left)
            break;
        left = rangeOf(low, high);
    }
    return rounds;
}

std::optional<Evidence> Exam::faultIn(QList<Played> rounds, const Judge &judge)
{
    std::ranges::stable_sort(rounds, {}, [](const Played &each) { return each.guesses.size(); });
    rounds.removeIf(std::not_fn(judge));
    const auto isDoubtful = [&judge](const Played &each) {
        return !judge(each)->after(thresholds::sightings).proves(Evidence::Shows::Wrong);
    };
    if (!std::ranges::all_of(rounds, isDoubtful))
        rounds.removeIf(isDoubtful);
    std::optional<Evidence> fault = rounds.isEmpty() ? std::nullopt : judge(rounds.first());
    if (!fault || fault->shows() != Evidence::Shows::Wrong)
        return fault;
    if (rounds.size() > 1)
        return fault->after(rounds.size());
    const Played &shown = rounds.first();
    Played again = play(shown.setup, shown.guesses, Player::Then::Stop);
    if (shown.secret && again.guesses == shown.guesses && again.allows(*shown.secret))
        again.secret = again.low = again.high = *shown.secret;
    return fault->after(judge(again) ? 2 : 1);
}

QString Exam::causeOf(Symptom symptom, const Transcript &run) const
{
    const QString cause = m_program.causeOf(symptom, textOf(run));
    return cause.isEmpty() ? cause : ' ' + cause;
}

int Exam::anyOpeningGuess()
{
    const Range all = range();
    return m_random(Range(all.at(all.size() / 4), all.at(all.size() * 3 / 4)));
}

Evidence Exam::mishap(const QString &message, State state, const Transcript &transcript,
                      Trials sightings) const
{
    if (const auto excuse =
            state == State::Crashed ? m_program.excuseFor(textOf(transcript)) : std::nullopt)
        return Evidence::nothing(excuse->message, transcript, excuse->advice);
    if (state == State::Silent || state == State::Waiting)
        return Evidence::nothing(message.arg(wordsFor(state)), transcript);
    return Evidence::observed(message.arg(wordsFor(state)) + causeOf(Symptom::Crash, transcript),
                              transcript, sightings);
}

QString Exam::wordsFor(State state)
{
    const QMap<State, QString> words{
        {State::Exited, tr("the program ends")},
        {State::Crashed, tr("the program crashes")},
        {State::Floods, tr("the program prints without end")},
        {State::EatsMemory, tr("the program takes more and more memory")},
        {State::FillsDisk, tr("the program writes a file that grows past the limit")},
        {State::Spins, tr("the program is stuck in a loop")}};
    return words.value(state, tr("the program neither asks for anything nor ends"));
}

Transcript Exam::joined(const QList<Transcript> &runs)
{
    Transcript all;
    for (const Transcript &run : runs) {
        if (!all.isEmpty())
            all.append({Passage::By::Narrator, tr("a new run")});
        all += run;
    }
    return all;
}

Range rangeOf(qint64 low, qint64 high)
{
    const auto clamped = [](qint64 number) {
        return static_cast<int>(std::clamp<qint64>(number, INT_MIN, INT_MAX));
    };
    return {clamped(low), clamped(high)};
}

} // namespace hilo::check
