#include "console/terminal.h"

#include "app/reverseconversation.h"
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

void Terminal::tell(const QString &text)
{
    m_output << text.toStdString() << '\n';
}

void Terminal::report(const QString &text)
{
    tell(text);
}

void Terminal::ask(Question question, const QString &prompt)
{
    m_output << prompt.toStdString();
    if (question == Question::Answer)
        m_output << ReverseConversation::legend().toStdString();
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
        if (!m_input.get(byte) || byte == '\n')
            break;
        if (bytes.size() < mostBytes)
            bytes.append(byte);
    }
    if (!m_input && bytes.isEmpty())
        return std::nullopt;

    if (bytes.endsWith('\r'))
        bytes.chop(1);
    // A view, because the QByteArray overload would stop at a zero byte.
    return QString::fromUtf8(QByteArrayView(bytes));
}

} // namespace hilo
