#pragma once

#include <QString>

namespace hilo {

/// What kind of reply a prompt asks for. An answer is the player's, to a guess of HiLo's.
enum class Question { Guess, Answer, YesNo };

/// What kind of thing is said ahead of a question. The last is the error that needs explaining.
enum class Remark { Introduction, Hint, Error, NotANumber };

/// One side of a Conversation: a terminal, or dialog boxes.
///
/// No function waits for the player. Replies go to Conversation::reply() when they come.
class Prompter
{
public:
    virtual ~Prompter() = default;

    /// Says something that belongs with the next question.
    virtual void tell(Remark remark, const QString &text) = 0;
    /// Says something that stands by itself, such as how a round ended.
    virtual void report(const QString &text) = 0;
    /// Asks for the next reply.
    virtual void ask(Question question, const QString &prompt) = 0;
    /// Ends the line of a prompt that the player leaves at.
    virtual void endPrompt() = 0;
};

} // namespace hilo
