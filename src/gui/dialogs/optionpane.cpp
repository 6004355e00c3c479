#include "gui/dialogs/optionpane.h"

#include "app/guessconversation.h"
#include "app/reverseconversation.h"
#include "gui/access/announce.h"
#include "gui/look/textscale.h"

#include "ui_optionpane.h"

#include <QKeyEvent>

namespace hilo {

OptionPane::OptionPane(PlayPage &page)
    : QDialog(&page), m_page(page), m_ui(std::make_unique<Ui::OptionPane>()),
      m_conversation(page.converse(*this))
{
    m_ui->setupUi(this);

    const auto answers = [this](QPushButton *button, const char *reply) {
        connect(button, &QPushButton::clicked, this, [this, reply] { answer(reply); });
    };
    answers(m_ui->yesButton, Conversation::yes);
    answers(m_ui->noButton, Conversation::no);
    answers(m_ui->giveUpButton, GuessConversation::giveUp);
    answers(m_ui->lowButton, ReverseConversation::tooLow);
    answers(m_ui->correctButton, ReverseConversation::correct);
    answers(m_ui->highButton, ReverseConversation::tooHigh);
    answers(m_ui->undoButton, ReverseConversation::undo);
    connect(m_ui->okButton, &QPushButton::clicked, this, &OptionPane::confirm);
    connect(m_ui->input, &NumberBox::entered, this, &OptionPane::confirm);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, &QDialog::reject);
    connect(&page, &PlayPage::roundChanged, this, [this] { m_refused = false; });

    QCoreApplication::instance()->installEventFilter(this);
    m_conversation->begin();
    followWindow();
    showNextBox();
}

OptionPane::~OptionPane() = default;

void OptionPane::tell(const QString &text)
{
    m_told.append(text);
}

void OptionPane::report(const QString &text)
{
    m_waiting.enqueue({text.trimmed(), std::nullopt});
}

void OptionPane::ask(Question question, const QString &prompt)
{
    m_told.append(prompt.trimmed());
    m_waiting.enqueue({std::exchange(m_told, {}).join('\n'), question});
}

bool OptionPane::eventFilter(QObject *watched, QEvent *event)
{
    if (watched == m_page.window()
        && (event->type() == QEvent::Move || event->type() == QEvent::Resize))
        QMetaObject::invokeMethod(this, &OptionPane::followWindow, Qt::QueuedConnection);

    if (watched == this && event->type() == QEvent::WindowActivate) {
        // Until now the box may have had no frame, and move() would have left no room for one.
        if (!std::exchange(m_framed, true))
            followWindow();
        announce(*this, m_box.text);
    }

    // Keys typed before the box has the focus arrive in the window behind it.
    const auto *receiver = qobject_cast<QWidget *>(watched);
    if (event->type() != QEvent::KeyPress || !receiver || receiver->window() != m_page.window()
        || !isVisible())
        return false;
    QCoreApplication::sendEvent(focusWidget() ? focusWidget() : this, event);
    return true;
}

void OptionPane::keyPressEvent(QKeyEvent *event)
{
    // Where there is no field to type in, a button's letter works without Alt.
    const QKeySequence letter(Qt::ALT | static_cast<Qt::Key>(event->key()));
    for (QPushButton *button : findChildren<QPushButton *>()) {
        if (!m_ui->input->isVisible() && button->isVisible() && button->shortcut() == letter) {
            if (!event->isAutoRepeat())
                button->click();
            return;
        }
    }
    QDialog::keyPressEvent(event);
}

void OptionPane::answer(const QString &reply)
{
    m_refused = true; // Until the round changes.
    m_conversation->reply(reply);
    showNextBox();
}

void OptionPane::confirm()
{
    if (m_box.question)
        answer(m_ui->input->text());
    else
        showNextBox();
}

void OptionPane::showNextBox()
{
    if (m_waiting.isEmpty()) {
        accept();
        return;
    }
    m_box = m_waiting.dequeue();
    const bool isInput = m_box.question == Question::Guess;
    const bool isYesNo = m_box.question == Question::YesNo;
    const bool isAnswer = m_box.question == Question::Answer;

    m_ui->badge->setTone(toneOfBox());
    m_ui->message->setText(m_box.text);
    m_ui->input->setVisible(isInput);
    m_ui->giveUpButton->setVisible(isInput);
    m_ui->cancelButton->setVisible(isInput || isAnswer);
    m_ui->okButton->setVisible(isInput || !m_box.question);
    for (QPushButton *button :
         {m_ui->lowButton, m_ui->correctButton, m_ui->highButton, m_ui->undoButton})
        button->setVisible(isAnswer);
    m_ui->yesButton->setVisible(isYesNo);
    m_ui->noButton->setVisible(isYesNo);

    QPushButton *defaultButton = m_ui->okButton;
    if (isYesNo || isAnswer)
        defaultButton = isYesNo ? m_ui->yesButton : m_ui->lowButton;
    defaultButton->setDefault(true);
    (isInput ? static_cast<QWidget *>(m_ui->input) : defaultButton)->setFocus();

    const Round &round = m_page.round();
    m_ui->input->setRange(round.rules().range());
    if (m_refused)
        m_ui->input->selectAll();
    else if (round.moves().isEmpty())
        m_ui->input->startOver();
    else
        m_ui->input->startOver(round.moves().last().guess);

    fitToContents();
    announce(*this, m_box.text);
}

void OptionPane::followWindow()
{
    matchTextScale(*this);
    // Over the hint and the controls, which the boxes repeat, so that the rest stays in view.
    move(m_page.mapToGlobal(m_page.promptArea().topLeft()));
    fitToContents();
}

void OptionPane::fitToContents()
{
    layout()->activate();
    const int wide = std::max(m_page.promptArea().width(), minimumSizeHint().width());
    resize(wide, std::max({heightForWidth(wide), minimumSizeHint().height(),
                           m_page.promptArea().height()}));
}

Tone OptionPane::toneOfBox() const
{
    const Round &round = m_page.round();
    if (m_refused)
        return m_conversation->isOver() ? Tone::Neutral : Tone::Error;
    if (m_box.question.value_or(Question::Guess) != Question::Guess || round.moves().isEmpty()
        || round.outcome() == Outcome::GaveUp)
        return Tone::Neutral;
    return toneOf(round.moves().last().hint);
}

} // namespace hilo
