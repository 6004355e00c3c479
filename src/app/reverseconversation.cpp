#include "app/reverseconversation.h"

#include "app/wording.h"

namespace hilo {

ReverseConversation::ReverseConversation(ReverseModel &model, Prompter &prompter)
    : Conversation(prompter), m_model(model)
{
    connect(&model, &ReverseModel::answerRefused, this,
            [&prompter](const Conflict &conflict) { prompter.tell(Wording::conflict(conflict)); });
    connect(&model, &ReverseModel::roundEnded, this, [this] {
        endRound(m_model.round(), Wording::found(m_model.round()), Sequel::AskToPlayAgain);
    });
}

QString ReverseConversation::legend()
{
    return tr(" (h = too high, l = too low, c = correct, u = undo): ");
}

void ReverseConversation::introduce()
{
    prompter().tell(Wording::thinkOfANumber(m_model.round().rules().range()));
}

void ReverseConversation::askForMove()
{
    prompter().ask(Question::Answer, tr("Is it %1?").arg(m_model.guess()));
}

void ReverseConversation::play(const QString &line)
{
    if (says(line, QT_TRANSLATE_NOOP("Replies", "h,high,too high")))
        m_model.answer(Hint::TooHigh);
    else if (says(line, QT_TRANSLATE_NOOP("Replies", "l,low,too low")))
        m_model.answer(Hint::TooLow);
    else if (says(line, QT_TRANSLATE_NOOP("Replies", "c,correct")))
        m_model.answer(Hint::Correct);
    else if (!says(line, QT_TRANSLATE_NOOP("Replies", "u,undo")))
        prompter().tell(tr("Please answer h, l, c or u."));
    else if (!m_model.undo())
        prompter().tell(tr("There is no answer to take back."));
}

void ReverseConversation::playAgain()
{
    m_model.startRound(m_model.round().rules());
}

} // namespace hilo
