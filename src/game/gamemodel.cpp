#include "game/gamemodel.h"

namespace hilo {

GameModel::GameModel(SecretSource secrets, QObject *parent)
    : QObject(parent), m_secrets(std::move(secrets))
{}

Range GameModel::solution() const
{
    return m_round.isOver() ? Range(m_deal.secret, m_deal.secret) : m_round.candidates();
}

void GameModel::startRound(const Rules &rules)
{
    startRound({rules, drawSecret(rules.range())});
}

bool GameModel::startRound(const Deal &deal, const QList<int> &guesses)
{
    const std::optional<Round> round = replay(deal, guesses);
    if (!round || round->isOver())
        return false;
    m_deal = deal;
    m_round = *round;
    ++m_gamesPlayed;

    emit roundStarted();
    emit countsChanged(m_round.counts());
    emit gamesPlayedChanged(m_gamesPlayed);
    return true;
}

void GameModel::submit(const QString &text, const QLocale &locale)
{
    if (!isPlaying())
        return;

    const auto reading = readNumber(text, m_round.rules().range(), locale);
    if (const int *number = std::get_if<int>(&reading)) {
        guess(*number);
        return;
    }

    const Rejection reason = std::get<Rejection>(reading);
    if (reason == Rejection::BelowMinimum && m_round.rules().givesUp(*parseNumber(text, locale)))
        giveUp();
    else
        emit guessRejected(reason);
}

void GameModel::guess(int number)
{
    if (!isPlaying())
        return;

    const Range range = m_round.rules().range();
    if (!range.contains(number)) {
        emit guessRejected(number < range.low() ? Rejection::BelowMinimum
                                                : Rejection::AboveMaximum);
        return;
    }

    const Hint hint = compare(number, m_deal.secret);
    m_round.record({number, hint});

    emit hintGiven(number, hint);
    emit countsChanged(m_round.counts());
    if (hint == Hint::Correct)
        emit roundEnded(Outcome::Won);
}

void GameModel::giveUp()
{
    if (!isPlaying())
        return;
    m_round.giveUp();
    emit roundEnded(Outcome::GaveUp);
}

} // namespace hilo
