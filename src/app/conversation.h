#pragma once

#include "app/session.h"

namespace hilo {

/// A session in words, as the console and the dialogs hold it: questions out, replies in.
///
/// It listens to the models, so it follows a move or a new round wherever that came from. It never
/// waits, so a dialog can answer it inside a key event, before the next key arrives.
class Conversation : public QObject
{
    Q_OBJECT

public:
    /// The replies that Yes and No give. They work in every language.
    static constexpr auto yes = "yes";
    static constexpr auto no = "no";

    /// The session and the prompter must outlive the conversation.
    Conversation(Session &session, Prompter &prompter);

    /// Makes a review follow each result from now on.
    void enableReviews() { m_reviews = true; }

    /// Introduces the session's round, which must be in play, and asks the first question.
    void begin();
    /// Takes the reply to the last question, answers it, and asks the next unless isOver().
    void reply(const QString &line);
    /// Says goodbye, as after "quit" or at the end of input.
    void leave();
    /// Whether there is nothing to ask until another round starts.
    [[nodiscard]] bool isOver() const { return m_stage == Stage::Over; }

    /// What to type in reply to Question::Answer, where there are no buttons to say so.
    [[nodiscard]] static QString legend();

private:
    enum class Stage { Playing, AskingAgain, Over };

    void introduce();
    void tellLastHint();
    void askForMove();
    void askAgain();
    void refuse(const QString &error, Remark remark = Remark::Error);
    void endRound(const QString &result);
    void replyToPlayAgain(const QString &line);
    [[nodiscard]] bool playerGuesses() const;
    [[nodiscard]] QString farewell() const;

    Session &m_session;
    Prompter &m_prompter;
    Stage m_stage = Stage::Playing;
    bool m_reviews = false;
    bool m_mustReenter = false;
};

} // namespace hilo
