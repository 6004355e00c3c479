#include "game/reversemodel.h"

namespace hilo {

void ReverseModel::startRound(const Rules &rules)
{
    m_round = Round(rules);
    ++m_gamesPlayed;
    emit roundStarted();
    emit guessMade(guess());
}

void ReverseModel::answer(Hint hint)
{
    if (!isPlaying())
        return;

    const Move move{guess(), hint};
    if (!m_round.record(move)) {
        // Every guess is a candidate, so the latest answer the other way set the limit it runs
        // into.
        Conflict conflict{move, std::nullopt};
        for (const Move earlier : m_round.moves()) {
            if (earlier.hint != hint)
                conflict.earlier = earlier;
        }
        emit answerRefused(conflict);
    } else if (m_round.isOver()) {
        emit roundEnded();
    } else {
        emit guessMade(guess());
    }
}

bool ReverseModel::undo()
{
    if (!isPlaying() || m_round.moves().isEmpty())
        return false;
    replayAllButLast();
    return true;
}

bool ReverseModel::takeBackCorrect()
{
    if (m_round.outcome() != Outcome::Won)
        return false;
    replayAllButLast();
    return true;
}

void ReverseModel::replayAllButLast()
{
    // A Round only grows, so the answers that stay go into a new one.
    const QList<Move> moves = m_round.moves().first(m_round.moves().size() - 1);
    m_round = Round(m_round.rules());
    for (const Move move : moves)
        m_round.record(move);
    emit guessMade(guess());
}

} // namespace hilo
