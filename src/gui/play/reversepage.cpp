#include "gui/play/reversepage.h"

#include "app/reverseconversation.h"
#include "app/wording.h"
#include "gui/access/keys.h"
#include "gui/play/phrases.h"

#include "ui_playpage.h"
#include "ui_reversecontrols.h"

#include <QAction>

namespace hilo {

ReversePage::ReversePage(QWidget *parent) : PlayPage(parent)
{
    Ui::ReverseControls ui;
    ui.setupUi(board().moveControls);
    setMoveControl(ui.lowButton);

    const auto offer = [this](QPushButton *button, Hint hint, const QString &key) {
        button->setProperty("tone", static_cast<int>(toneOf(hint)));
        connect(addKey(button, {QKeySequence(key)}), &QAction::triggered, this,
                [this, button, hint] {
                    setMoveControl(button);
                    m_model.answer(hint);
                });
    };
    //: The key for "Too low". It must match the letter on that button.
    offer(ui.lowButton, Hint::TooLow, tr("L"));
    //: The key for "Correct".
    offer(ui.correctButton, Hint::Correct, tr("C"));
    //: The key for "Too high".
    offer(ui.highButton, Hint::TooHigh, tr("H"));
    //: The key for "Undo".
    m_undo = addKey(ui.undoButton, {QKeySequence(tr("U")), QKeySequence::Undo});
    connect(m_undo, &QAction::triggered, &m_model, &ReverseModel::undo);

    connect(&m_model, &ReverseModel::roundStarted, this, &PlayPage::roundStarted);
    connect(&m_model, &ReverseModel::guessMade, this, &ReversePage::showGuess);
    connect(&m_model, &ReverseModel::roundEnded, this, &ReversePage::showResult);
    connect(&m_model, &ReverseModel::answerRefused, this, [this](const Conflict &conflict) {
        showNote(Tone::Error, Wording::conflict(conflict));
    });
}

std::unique_ptr<Conversation> ReversePage::converse(Prompter &prompter)
{
    return std::make_unique<ReverseConversation>(m_model, prompter);
}

QAction *ReversePage::addKey(QPushButton *button, const QList<QKeySequence> &keys)
{
    // A button's own shortcut clicks after a delay, and so drops the second of two quick presses.
    auto *action = new QAction(button);
    action->setShortcuts(keys);
    action->setAutoRepeat(false);
    button->addAction(action);
    bind(button, action);
    return action;
}

void ReversePage::showGuess(int guess)
{
    const bool first = round().moves().isEmpty();
    m_undo->setEnabled(!first);
    board().countBars->setCounts(round().counts());
    showRound(round().candidates(), Tone::Neutral, tr("Is it %1?").arg(guess),
              first ? Wording::thinkOfANumber(round().rules().range())
                    : tr("You said that %1.").arg(Phrases::move(round().moves().last())));
    board().numberLine->mark({guess, guess});
}

void ReversePage::showResult()
{
    board().countBars->setCounts(round().counts());
    showRound(round().candidates(), Tone::Correct, Phrases::move(round().moves().last()),
              Wording::found(round()));
}

} // namespace hilo
