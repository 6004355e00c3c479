// Whether the secret is printed before the round ends.

#include "check/judge/studies.h"
#include "check/talk/words.h"

namespace hilo::check {

namespace {

/// How often `number` stands in what a round said early on.
qsizetype mentionsOf(qint64 number, const Played &round)
{
    return numbersIn(round.early).count(number);
}

} // namespace

Evidence checkHidden(Exam &exam)
{
    const auto &attempts = exam.study<Attempts>();
    if (!attempts.canBeWon())
        return Evidence::blocked();

    // A prompt may repeat the first guess, or name its neighbour as a new end.
    QList<Played> rounds;
    constexpr int mostRounds = 20;
    for (int number = 0; number < mostRounds && rounds.size() < thresholds::countedRounds;
         ++number) {
        const Played round = number < attempts.won.size() ? attempts.won[number]
                                                          : exam.play({exam.anyOpeningGuess()});
        if (round.end != Played::End::Won || round.guesses.size() == 1)
            continue;
        if (mentionsOf(round.low, round) == 0)
            return Evidence::right(Exam::tr("It keeps the secret to itself."));
        if (qAbs(round.low - round.guesses.first()) > 1
            && std::ranges::count(rounds, round.low, &Played::low) == 0)
            rounds << round;
    }
    if (rounds.size() < thresholds::countedRounds)
        return Evidence::nothing(
            Exam::tr("It prints the number that is the secret, but that may be chance."),
            attempts.won.first().transcript);

    // Numbers that it always prints, such as a list of them all, give nothing away.
    for (qsizetype index = 0; index < rounds.size(); ++index) {
        const Played &round = rounds[index];
        if (mentionsOf(round.low, round)
            <= mentionsOf(round.low, rounds[(index + 1) % rounds.size()]))
            return Evidence::right(Exam::tr("It keeps the secret to itself."));
    }
    const Played &round = shortestOf(rounds);
    return Evidence::observed(
        Exam::tr("It prints the secret, here %1, before it is guessed: take out the test print.")
            .arg(round.low),
        round.transcript);
}

} // namespace hilo::check
