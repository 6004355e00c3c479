#include "gui/play/playpage.h"

#include "app/reviewwording.h"
#include "app/wording.h"
#include "gui/access/announce.h"
#include "gui/play/phrases.h"

#include "ui_playpage.h"

namespace hilo {

PlayPage::PlayPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::PlayPage>())
{
    m_ui->setupUi(this);
    connect(m_ui->playAgainButton, &QPushButton::clicked, this, &PlayPage::playAgainRequested);
}

PlayPage::~PlayPage() = default;

void PlayPage::focusControls()
{
    // Not for Tab, so that a half-typed guess is not selected and lost at the next key.
    (round().isOver() ? m_ui->playAgainButton : m_moveControl)->setFocus(Qt::OtherFocusReason);
}

void PlayPage::setControlsEnabled(bool enabled)
{
    m_ui->controls->setEnabled(enabled);
    if (!enabled)
        m_ui->note->clear();
}

QRect PlayPage::promptArea() const
{
    return m_ui->controls->geometry().united(m_ui->banner->geometry());
}

void PlayPage::showRound(Range left, Tone tone, const QString &headline, const QString &detail)
{
    m_ui->banner->setMessage(tone, headline, detail);
    m_ui->note->clear();
    m_ui->numberLine->setRound(round(), left);
    m_ui->moveList->setRound(round());
    showMode();
    showReview();

    m_ui->controls->setCurrentWidget(round().isOver() ? m_ui->resultControls : m_ui->moveControls);
    if (round().isOver())
        m_ui->playAgainButton->pause();
    focusControls();
    announceRound(); // After the focus, whose own speech would cut this short.
    emit roundChanged();
}

bool PlayPage::event(QEvent *event)
{
    // A player who cannot see the window has to hear where the round stands on coming to it.
    if (event->type() == QEvent::WindowActivate)
        QMetaObject::invokeMethod(this, &PlayPage::announceRound, Qt::QueuedConnection);
    return QWidget::event(event);
}

void PlayPage::announceRound()
{
    if (!QAccessible::isActive() || !m_ui->controls->isEnabled())
        return;
    QStringList parts{m_ui->banner->accessibleName()};
    if (round().outcome() == Outcome::Won)
        parts << m_ui->sentence->text();
    else if (!round().isOver() && !round().moves().isEmpty())
        parts << Phrases::numbersLeft(round().candidates().size());
    else if (!round().isOver() && mode() != Mode::Secret)
        parts.prepend(m_ui->modeLine->text());
    announce(*this, parts.join(' '));
}

void PlayPage::showNote(Tone tone, const QString &text)
{
    if (!m_ui->controls->isEnabled())
        return; // The dialogs say it.
    focusControls();
    m_ui->note->setNote(tone, text);
}

void PlayPage::showMode()
{
    m_ui->modeLine->setVisible(mode() != Mode::Secret);
    m_ui->modeLine->setText(mode() == Mode::Dodger
                                ? Wording::dodger()
                                : tr("Reverse: you keep the secret, and HiLo guesses."));
    if (round().isOver() && !round().moves().isEmpty())
        m_ui->historyTitle->setText(tr("Review"));
    else
        m_ui->historyTitle->setText(mode() == Mode::Reverse ? tr("HiLo’s guesses")
                                                            : tr("Your guesses"));
}

void PlayPage::showReview()
{
    const bool won = round().outcome() == Outcome::Won;
    m_ui->sentence->setVisible(won);
    m_ui->sum->setVisible(won);
    if (!won)
        return;
    const Review judged = review(round());
    QString sum = ReviewWording::sum(judged, locale());
    m_ui->sum->setAccessibleName(sum);
    m_ui->sum->setText(sum.replace("= ", "=\n")); // Or it would wrap between a sign and its number.
    m_ui->sentence->setText(ReviewWording::sentence(judged, mode()));
}

} // namespace hilo
