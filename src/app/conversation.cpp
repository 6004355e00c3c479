#include "app/conversation.h"

#include "app/reviewwording.h"
#include "app/wording.h"

namespace hilo {

void Conversation::begin()
{
    introduce();
    askNext();
}

void Conversation::reply(const QString &line)
{
    if (isOver())
        return;

    if (isTooLong(line))
        m_prompter.tell(Wording::rejection(Rejection::TooLong, Range::widest()));
    else if (says(line, QT_TRANSLATE_NOOP("Replies", "q,quit")))
        leave();
    else if (m_stage == Stage::AskingAgain)
        replyToPlayAgain(line);
    else
        play(line);
    askNext();
}

void Conversation::leave()
{
    if (isOver())
        return;
    m_stage = Stage::Over;
    m_prompter.endPrompt();
    if (const QString text = farewell(); !text.isEmpty())
        m_prompter.report(text);
}

void Conversation::endRound(const Round &round, const QString &result, Sequel sequel)
{
    m_prompter.report(result);
    if (m_reviews && !round.moves().isEmpty())
        m_prompter.report(ReviewWording::table(round).join('\n'));
    m_stage = sequel == Sequel::AskToPlayAgain ? Stage::AskingAgain : Stage::Over;
    m_mustReenter = false;
}

bool Conversation::says(const QString &line, const char *words)
{
    const QString known =
        QLatin1String(words) + ',' + QCoreApplication::translate("Replies", words);
    return known.split(',').contains(withoutPadding(line).toString().simplified(),
                                     Qt::CaseInsensitive);
}

void Conversation::replyToPlayAgain(const QString &line)
{
    if (says(line, QT_TRANSLATE_NOOP("Replies", "y,yes"))) {
        m_stage = Stage::Playing;
        playAgain();
        introduce();
    } else if (says(line, QT_TRANSLATE_NOOP("Replies", "n,no"))) {
        // A game with no last words stops here without even a line end.
        if (farewell().isEmpty())
            m_stage = Stage::Over;
        else
            leave();
    } else {
        m_mustReenter = withoutPadding(line).toUcs4().size() != 1;
        if (!m_mustReenter)
            m_prompter.tell(tr("Error: Character entered is not a valid response."));
    }
}

void Conversation::askNext()
{
    if (m_stage == Stage::Playing) {
        askForMove();
    } else if (m_stage == Stage::AskingAgain) {
        m_prompter.ask(Question::YesNo, m_mustReenter ? tr("Invalid entry, please re-enter: ")
                                                      : tr("Play again (Y/N)? "));
    }
}

} // namespace hilo
