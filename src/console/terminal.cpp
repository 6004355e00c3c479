#include "console/terminal.h"

#include "game/numberparser.h"

#include <istream>
#include <ostream>

namespace hilo {

void Terminal::hold(Conversation &conversation)
{
    conversation.begin();
    while (!conversation.isOver() && m_output) {
        if (const std::optional<QString> line = readLine())
            conversation.reply(*line);
        else
            conversation.leave();
    }
}

void Terminal::tell(Remark /*remark*/, const QString &text)
{
    report(text);
}

void Terminal::report(const QString &text)
{
    m_output << text.toStdString() << '\n';
}

void Terminal::ask(Question question, const QString &prompt)
{
    m_output << prompt.toStdString();
    if (question == Question::Answer)
        m_output << Conversation::legend().toStdString();
}

void Terminal::endPrompt()
{
    m_output << '\n';
}

std::optional<QString> Terminal::readLine()
{
    // A character has at most four bytes, so a line that is cut here is still seen to be too long.
    constexpr qsizetype mostBytes = qsizetype{4} * (maxLineLength + 2);

    QByteArray bytes;
    char byte = 0;
    while (true) {
        // The prompt must be out before a read that waits. Piped input seldom does.
        if (m_input.rdbuf()->in_avail() <= 0)
            m_output.flush();
        if (!m_input.get(byte))
            break;
        // CR, LF and CR LF each end a line. Looking ahead for the LF could wait for ever.
        if (std::exchange(m_afterCarriageReturn, byte == '\r') && byte == '\n')
            continue;
        if (byte == '\n' || byte == '\r')
            break;
        if (bytes.size() < mostBytes)
            bytes.append(byte);
    }
    if (!m_input && bytes.isEmpty())
        return std::nullopt;

    // A view, because the QByteArray overload would stop at a zero byte.
    return QString::fromUtf8(QByteArrayView(bytes));
}

} // namespace hilo
