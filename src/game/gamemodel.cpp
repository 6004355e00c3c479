#include "game/gamemodel.h"

#include "game/bestplay.h"

namespace hilo {

GameModel::GameModel(SecretSource secrets, QObject *parent)
    : QObject(parent), m_secrets(std::move(secrets))
{}

Range GameModel::solution() const
{
    return m_round.isOver() && m_deal.secret ? Range(*m_deal.secret, *m_deal.secret)
                                             : m_round.candidates();
}

void GameModel::startRound(const Rules &rules, Opponent opponent)
{
    Deal deal{rules, std::nullopt};
    if (opponent == Opponent::Secret)
        deal.secret = drawSecret(rules.range());
    startRound(deal);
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

    const Hint hint = m_deal.answer(m_round, number);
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

void GameModel::requestAdvice()
{
    if (isPlaying())
        emit adviceGiven(bestGuesses(m_round.candidates()));
}

} // namespace hilo
