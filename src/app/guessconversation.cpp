#include "app/guessconversation.h"

#include "app/wording.h"

namespace hilo {

GuessConversation::GuessConversation(GameModel &model, Prompter &prompter)
    : Conversation(prompter), m_model(model)
{
    connect(&model, &GameModel::hintGiven, this, &GuessConversation::tellLastHint);
    connect(&model, &GameModel::guessRejected, this, &GuessConversation::tellRejection);
    connect(&model, &GameModel::roundEnded, this, &GuessConversation::reportResult);
}

void GuessConversation::introduce()
{
    if (m_model.opponent() == Opponent::Dodger)
        prompter().tell(Wording::dodger());
    prompter().tell(Wording::start(m_model.round().rules()));
    // The dialogs can join a round that began in the window.
    tellLastHint();
}

void GuessConversation::askForMove()
{
    prompter().ask(Question::Guess, Wording::guessPrompt(m_model.round()));
}

void GuessConversation::play(const QString &line)
{
    if (says(line, giveUp))
        m_model.giveUp();
    else
        m_model.submit(line);
}

void GuessConversation::playAgain()
{
    m_model.startRound(m_model.round().rules(), m_model.opponent());
}

QString GuessConversation::farewell() const
{
    switch (m_model.round().rules().game()) {
    case Game::Quick:
        return Wording::summary(m_model.round().counts());
    case Game::Thousand:
        return {};
    case Game::Classic:
    case Game::Custom:
        break;
    }
    return Wording::gamesPlayed(m_model.gamesPlayed());
}

void GuessConversation::tellLastHint()
{
    const Round &round = m_model.round();
    if (!round.moves().isEmpty() && !round.isOver())
        prompter().tell(Wording::hint(round));
}

void GuessConversation::tellRejection(Rejection reason)
{
    prompter().tell(Wording::rejection(reason, m_model.round().rules().range()));
}

void GuessConversation::reportResult()
{
    const Round &round = m_model.round();
    endRound(round, Wording::result(round, m_model.solution()),
             round.rules().game() == Game::Quick ? Sequel::Stop : Sequel::AskToPlayAgain);
}

} // namespace hilo
