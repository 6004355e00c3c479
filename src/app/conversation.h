#pragma once

#include "app/prompter.h"
#include "game/round.h"

#include <QObject>

namespace hilo {

/// A game in words, as the console and the dialogs hold it: questions out, replies in.
///
/// This class has what every game shares: leaving, long lines and "Play again". It never waits,
/// so a dialog can answer it inside a key event, before the next key arrives.
class Conversation : public QObject
{
    Q_OBJECT

public:
    /// The replies that a button can give. They work in every language.
    static constexpr auto yes = "yes";
    static constexpr auto no = "no";

    /// Makes a review follow each result from now on.
    void enableReviews() { m_reviews = true; }

    /// Introduces the model's round, which must have started, and asks the first question.
    void begin();
    /// Takes the reply to the last question, answers it, and asks the next unless isOver().
    void reply(const QString &line);
    /// Says goodbye, as after "quit" or at the end of input.
    void leave();
    /// Whether there is nothing more to ask.
    [[nodiscard]] bool isOver() const { return m_stage == Stage::Over; }

protected:
    /// What follows a round.
    enum class Sequel { AskToPlayAgain, Stop };

    /// The prompter must outlive the conversation.
    explicit Conversation(Prompter &prompter) : m_prompter(prompter) {}

    /// Where the words go.
    [[nodiscard]] Prompter &prompter() const { return m_prompter; }
    /// Reports how the round ended.
    void endRound(const Round &round, const QString &result, Sequel sequel);
    /// Whether `line` is one of the comma-separated words, in English or in their translation.
    [[nodiscard]] static bool says(const QString &line, const char *words);

    /// Tells the player what the round is about.
    virtual void introduce() = 0;
    /// Asks for the player's next move.
    virtual void askForMove() = 0;
    /// Plays the reply to askForMove().
    virtual void play(const QString &line) = 0;
    /// Starts another round of the same game.
    virtual void playAgain() = 0;
    /// The game's last words, if it has any.
    [[nodiscard]] virtual QString farewell() const = 0;

private:
    enum class Stage { Playing, AskingAgain, Over };

    void replyToPlayAgain(const QString &line);
    void askNext();

    Prompter &m_prompter;
    Stage m_stage = Stage::Playing;
    bool m_reviews = false;
    bool m_mustReenter = false;
};

} // namespace hilo
