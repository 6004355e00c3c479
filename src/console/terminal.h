#pragma once

#include "app/conversation.h"

#include <iosfwd>
#include <optional>

namespace hilo {

/// Holds a conversation on a pair of UTF-8 streams: a terminal, a pipe or a file.
class Terminal : public Prompter
{
public:
    /// The streams must outlive the terminal.
    Terminal(std::istream &input, std::ostream &output) : m_input(input), m_output(output) {}

    /// Feeds lines to the conversation until it is over, or the input ends.
    void hold(Conversation &conversation);

    void tell(Remark remark, const QString &text) override;
    void report(const QString &text) override;
    void ask(Question question, const QString &prompt) override;
    void endPrompt() override;

private:
    std::optional<QString> readLine();

    std::istream &m_input;
    std::ostream &m_output;
    bool m_afterCarriageReturn = false;
};

} // namespace hilo
