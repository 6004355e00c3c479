#include "gui/dialogs/optionpane.h"

#include "gui/access/announce.h"
#include "gui/access/keys.h"
#include "gui/controls/phrases.h"
#include "gui/look/textscale.h"

#include "ui_optionpane.h"

#include <QApplication>
#include <QKeyEvent>

#include <QWindow>

namespace hilo {

OptionPane::OptionPane(Session &session, QWidget &place)
    : QDialog(&place), m_session(session), m_ui(std::make_unique<Ui::OptionPane>())
{
    m_ui->setupUi(this);
    input().joinDialog(m_ui->buttons, m_ui->okButton);
    input().follow(session);
    m_conversation = session.converse(*this);
    m_conversation->alwaysOfferAnotherRound();

    connect(&input(), &MoveInput::lineEntered, this, &OptionPane::answer);
    connect(&input(), &MoveInput::keypadToggled, this, &OptionPane::followWindow);
    connect(&input(), &MoveInput::numberChanged, this, [this](std::optional<int> number) {
        if (number && m_tone == Tone::Error)
            setText(toneOfRound(), (m_remarks + QStringList(m_prompt)).join('\n'));
    });
    const auto on = [this](QPushButton *button, auto handler) {
        connect(button, &QPushButton::clicked, this, handler);
    };
    on(m_ui->doneButton, [this] { showBox(Kind::YesNo, Tone::Neutral, m_prompt); });
    on(m_ui->yesButton, [this] { answer(Conversation::yes); });
    on(m_ui->noButton, [this] { answer(Conversation::no); });
    on(m_ui->cancelButton, [this] { reject(); });
    on(m_ui->playOnButton,
       [this] { m_session.round().isOver() ? m_session.playAgain() : m_conversation->begin(); });

    // The exercises have no Hint, so the conversation has no words for one.
    connect(&session.gameModel(), &GameModel::adviceGiven, this, [this](Range best) {
        if (m_kind == Kind::Move)
            showMoveBox(Tone::Advice, {Phrases::advice(best, m_session.round().candidates())});
    });

    m_flash.setStartValue(0.35F);
    m_flash.setEndValue(0.0F);
    m_flash.setDuration(350);
    connect(&m_flash, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));

    QCoreApplication::instance()->installEventFilter(this);
    m_conversation->begin();
}

OptionPane::~OptionPane() = default;

MoveInput &OptionPane::input() const
{
    return *m_ui->moveInput;
}

void OptionPane::tell(Remark remark, const QString &text)
{
    const Round &round = m_session.round();
    switch (remark) {
    case Remark::Introduction:
        m_told << text;
        break;
    case Remark::Hint:
        m_told << text << Phrases::alreadyKnown(round);
        break;
    case Remark::Error:
        m_errors << text;
        break;
    case Remark::NotANumber:
        m_errors << text << Phrases::rejection(Rejection::NotANumber, round.rules().range());
        break;
    }
    m_told.removeAll(QString());
}

void OptionPane::report(const QString &text)
{
    m_report = text.trimmed();
    if (!m_conversation->isOver()) { // Or these are its last words, which answer() shows.
        const bool won = m_session.round().outcome() == Outcome::Won;
        showBox(Kind::Message, won ? Tone::Correct : Tone::Info, m_report);
    }
}

void OptionPane::ask(Question question, const QString &prompt)
{
    m_prompt = prompt.trimmed();
    if (question == Question::YesNo)
        return; // It follows the result, once that has been read.
    if (m_errors.isEmpty()) {
        m_remarks = std::exchange(m_told, {});
        showMoveBox(toneOfRound(), m_remarks);
    } else {
        showMoveBox(Tone::Error, std::exchange(m_errors, {}));
        input().selectText();
    }
}

bool OptionPane::eventFilter(QObject *watched, QEvent *event)
{
    const QWidget *behind = parentWidget()->window();
    if ((watched == behind || watched == parent())
        && (event->type() == QEvent::Move || event->type() == QEvent::Resize))
        QMetaObject::invokeMethod(this, &OptionPane::followWindow, Qt::QueuedConnection);

    if (watched == this && event->type() == QEvent::Show)
        followWindow();
    if (watched == this && event->type() == QEvent::WindowActivate) {
        // Until now the box may have had no frame, and move() would have left no room for one.
        if (!m_framed)
            followWindow();
        m_framed = true;
        announce(*this, m_text);
    }

    // A click on the window, or its going full screen, takes the focus. It belongs here.
    if (watched == behind && event->type() == QEvent::WindowStateChange)
        m_reclaim.setRemainingTime(1500);
    if ((watched == behind && event->type() == QEvent::WindowActivate && !m_reclaim.hasExpired())
        || (watched == behind->windowHandle() && event->type() == QEvent::MouseButtonRelease))
        QMetaObject::invokeMethod(this, &OptionPane::reclaimFocus, Qt::QueuedConnection);

    // Keys typed before the box has the focus arrive in the window behind it.
    const auto *receiver = qobject_cast<QWidget *>(watched);
    if (event->type() != QEvent::KeyPress || !receiver || receiver->window() != behind
        || receiver->inherits("QMenuBar") || !isVisible())
        return false;
    const auto &key = *static_cast<QKeyEvent *>(event);
    if (key.key() != Qt::Key_Alt) // Alt+F4 is meant for the window.
        reclaimFocus();
    for (QPushButton *button : findChildren<QPushButton *>()) {
        if (key.modifiers() == Qt::AltModifier && isMnemonicOf(*button, key)) {
            button->click();
            return true;
        }
    }
    QCoreApplication::sendEvent(focusWidget() ? focusWidget() : this, event);
    return true;
}

void OptionPane::keyPressEvent(QKeyEvent *event)
{
    if (input().takeKey(*event))
        return;
    // Where there is no field to type in, a button's letter works without Alt.
    for (QPushButton *button : {m_ui->yesButton, m_ui->noButton, m_ui->playOnButton}) {
        if (isMnemonicOf(*button, *event) && !event->isAutoRepeat()) {
            button->click();
            return;
        }
    }
    QDialog::keyPressEvent(event);
}

void OptionPane::paintEvent(QPaintEvent * /*event*/)
{
    const Theme theme(palette());
    QPainter(this).fillRect(
        rect(), mix(theme.window(), theme.ink(m_tone), m_flash.currentValue().toFloat()));
}

void OptionPane::answer(const QString &reply)
{
    m_report.clear();
    m_conversation->reply(reply);
    if (m_conversation->isOver()) {
        const QString ways = tr("Play on, or Cancel to go back to the window.");
        showBox(Kind::Rest, Tone::Info, (m_report + '\n' + ways).trimmed());
    }
}

void OptionPane::showMoveBox(Tone tone, const QStringList &remarks)
{
    showBox(Kind::Move, tone, (remarks + QStringList(m_prompt)).join('\n'));
}

void OptionPane::showBox(Kind kind, Tone tone, const QString &text)
{
    m_kind = kind;
    input().setPaused(kind != Kind::Move);
    const bool typing = kind == Kind::Move && m_session.mode().question == Question::Guess;
    m_ui->noButton->setVisible(kind == Kind::YesNo);
    for (const auto &[button, shown] : {std::pair(m_ui->okButton, typing),
                                        {m_ui->doneButton, kind == Kind::Message},
                                        {m_ui->yesButton, kind == Kind::YesNo},
                                        {m_ui->playOnButton, kind == Kind::Rest}}) {
        button->setVisible(shown);
        button->setDefault(shown);
        if (shown && !typing)
            button->setFocus();
    }
    input().takeFocus();

    setWindowTitle(title());
    setText(tone, text);
    m_flash.stop();
    m_flash.start();
    reclaimFocus();
    announce(*this, text);
}

void OptionPane::reclaimFocus()
{
    if (isVisible() && QApplication::activeWindow() == parentWidget()->window()
        && !QApplication::activeModalWidget() && !QApplication::activePopupWidget())
        activateWindow();
}

void OptionPane::setText(Tone tone, const QString &text)
{
    m_tone = tone;
    m_text = text;
    m_ui->badge->setTone(tone);
    m_ui->message->setText(text);
    followWindow();
}

void OptionPane::followWindow()
{
    matchTextScale(*this);
    // Room for a hint of two lines, so that the keys stay under the finger from box to box.
    m_ui->message->setMinimumHeight(
        m_kind == Kind::Move ? 3 * m_ui->message->fontMetrics().lineSpacing() : 0);
    m_ui->buttons->layout()->activate();
    input().layout()->activate();
    layout()->activate();

    const QRect area(parentWidget()->mapToGlobal(QPoint()), parentWidget()->size());
    const QSize frame = frameSize() - size();
    const int wide = std::max(area.width() - frame.width(), minimumSizeHint().width());
    resize(wide, std::max(heightForWidth(wide), minimumSizeHint().height()));

    // A box that the player has moved stays there, until its place changes.
    const QPoint corner(std::min(area.left(), parentWidget()->window()->geometry().right() + 1
                                                  - wide - frame.width()),
                        std::min(area.top(), area.bottom() - height() - frame.height()));
    if (std::exchange(m_corner, corner) != corner || !m_framed)
        move(corner);
}

QString OptionPane::title() const
{
    const Round &round = m_session.round();
    QString game = Phrases::game(round.rules());
    if (!m_session.mode().caption.isEmpty())
        game = QString(m_session.mode().name).remove('&') + ", " + game;
    if (m_kind == Kind::Move)
        return tr("%1 – Guess %2").arg(game).arg(round.counts().total + 1);
    return m_kind == Kind::Message ? tr("%1 – Result").arg(game) : game;
}

Tone OptionPane::toneOfRound() const
{
    const QList<Move> &moves = m_session.round().moves();
    return moves.isEmpty() || m_session.mode().question != Question::Guess
               ? Tone::Neutral
               : toneOf(moves.last().hint);
}

} // namespace hilo
