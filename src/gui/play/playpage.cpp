#include "gui/play/playpage.h"

#include "ui_playpage.h"

namespace hilo {

PlayPage::PlayPage(QWidget *parent) : QWidget(parent), m_ui(std::make_unique<Ui::PlayPage>())
{
    m_ui->setupUi(this);
    m_ui->resultControls->setFocusProxy(m_ui->playAgainButton);
    connect(m_ui->playAgainButton, &QPushButton::clicked, this, &PlayPage::playAgainRequested);
}

PlayPage::~PlayPage() = default;

void PlayPage::focusControls()
{
    // Not for Tab, so that a half-typed guess is not selected and lost at the next key.
    m_ui->controls->currentWidget()->setFocus(Qt::OtherFocusReason);
}

QWidget &PlayPage::controls() const
{
    return *m_ui->controls;
}

void PlayPage::showRound(Range left, Tone tone, const QString &headline, const QString &detail)
{
    m_ui->banner->setMessage(tone, headline, detail);
    m_ui->note->clear();
    m_ui->numberLine->setRound(round(), left);
    m_ui->moveList->setRound(round());

    m_ui->controls->setCurrentWidget(round().isOver() ? m_ui->resultControls : m_ui->moveControls);
    if (round().isOver())
        m_ui->playAgainButton->pause();
    focusControls();
    emit roundChanged();
}

} // namespace hilo
