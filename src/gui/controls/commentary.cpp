#include "gui/controls/commentary.h"

#include "app/wording.h"
#include "game/bestplay.h"
#include "gui/controls/phrases.h"

namespace hilo {

namespace {

bool isDodging(const Session &session)
{
    return session.mode().opponent == Opponent::Dodger;
}

QString withEnds(const QString &sentence, const Round &round)
{
    const Range range = round.rules().range();
    return sentence.arg(Phrases::number(range.low()), Phrases::number(range.high()));
}

} // namespace

Message Commentary::on(const Session &session)
{
    if (session.mode().question == Question::Answer)
        return ownGuess(session);
    if (session.round().isOver())
        return result(session);
    return session.isUnderWay() ? hint(session) : opening(session);
}

QString Commentary::goal(const Session &session)
{
    return (isDodging(session) ? tr("Can you catch it in %1?") : tr("Can you find it in %1?"))
        .arg(halvingBound(session.round().rules().range().size()));
}

Message Commentary::opening(const Session &session)
{
    const QString pick = withEnds(tr("Pick a number from %1 to %2."), session.round());
    const QString rule = isDodging(session) ? tr("It runs away, but never lies.") + '\n' : "";
    return {Tone::Neutral, session.mode().greeting, pick + ' ' + rule + goal(session), 0,
            isDodging(session)};
}

Message Commentary::hint(const Session &session)
{
    const Round &round = session.round();
    const Move move = round.moves().last();
    const bool up = move.hint == Hint::TooLow;
    const QString known = Phrases::alreadyKnown(round);
    QString way = up ? tr("Try a bigger number.") : tr("Try a smaller number.");
    if (isDodging(session) && known.isEmpty())
        way = up ? tr("The dodger fled to the bigger numbers.")
                 : tr("The dodger fled to the smaller numbers.");
    return {toneOf(move.hint), Phrases::move(move),
            known.isEmpty() ? way + ' ' + Phrases::numbersLeft(round.candidates().size()) + '.'
                            : known + ' ' + way};
}

Message Commentary::result(const Session &session)
{
    const Round &round = session.round();
    const int total = round.counts().total;
    if (round.outcome() == Outcome::Won) {
        return {Tone::Correct, Phrases::move(round.moves().last()),
                isDodging(session) ? tr("You caught the dodger in %n guess(es)!", nullptr, total)
                                   : tr("You found it in %n guess(es)!", nullptr, total),
                starsFor(round)};
    }
    const Range solution = session.solution();
    return {Tone::Info, tr("You gave up."),
            (solution.size() == 1 ? tr("The number was %1.")
                                  : tr("The numbers from %1 were still possible."))
                .arg(Phrases::range(solution))};
}

Message Commentary::ownGuess(const Session &session)
{
    const Round &round = session.round();
    if (round.isOver())
        return {Tone::Correct, Phrases::move(round.moves().last()), Wording::found(round)};
    const QString detail =
        round.moves().isEmpty()
            ? withEnds(tr("Think of a number between %1 and %2."), round) + '\n'
                  + tr("I can find it in %1!").arg(halvingBound(round.rules().range().size()))
            : tr("You said that %1.").arg(Phrases::move(round.moves().last()));
    return {Tone::Neutral, tr("Is it %1?").arg(Phrases::number(session.reverseModel().guess())),
            detail};
}

} // namespace hilo
