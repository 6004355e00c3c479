#pragma once

#include "app/conversation.h"
#include "game/reversemodel.h"

namespace hilo {

/// The conversation in which HiLo guesses, and the player answers.
class ReverseConversation : public Conversation
{
    Q_OBJECT

public:
    /// The replies that buttons give.
    static constexpr auto tooHigh = "h";
    static constexpr auto tooLow = "l";
    static constexpr auto correct = "c";
    static constexpr auto undo = "u";

    /// The model and the prompter must outlive the conversation.
    ReverseConversation(ReverseModel &model, Prompter &prompter);

    /// What to type. It follows each question where there are no buttons to say so.
    [[nodiscard]] static QString legend();

private:
    void introduce() override;
    void askForMove() override;
    void play(const QString &line) override;
    void playAgain() override;
    [[nodiscard]] QString farewell() const override { return {}; }

    ReverseModel &m_model;
};

} // namespace hilo
