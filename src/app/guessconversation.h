#pragma once

#include "app/conversation.h"
#include "game/gamemodel.h"

namespace hilo {

/// The conversation in which the player guesses. It puts the model's signals into words.
class GuessConversation : public Conversation
{
    Q_OBJECT

public:
    /// The reply that a Give Up button gives.
    static constexpr auto giveUp = QT_TRANSLATE_NOOP("Replies", "give up");

    /// The model and the prompter must outlive the conversation.
    GuessConversation(GameModel &model, Prompter &prompter);

private:
    void introduce() override;
    void askForMove() override;
    void play(const QString &line) override;
    void playAgain() override;
    [[nodiscard]] QString farewell() const override;

    void tellLastHint();
    void tellRejection(Rejection reason);
    void reportResult();

    GameModel &m_model;
};

} // namespace hilo
