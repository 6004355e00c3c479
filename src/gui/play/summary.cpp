#include "gui/play/summary.h"

#include "app/store/statistics.h"

#include "ui_summary.h"

namespace hilo {

Summary::Summary(const Session &session, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::Summary>()), m_session(session)
{
    m_ui->setupUi(this);
    connect(m_ui->playAgainButton, &QPushButton::clicked, this, &Summary::playAgainRequested);
    connect(m_ui->suggestionButton, &QPushButton::clicked, this,
            [this] { emit suggestionTaken(Suggestion(*m_suggestion)); });
}

Summary::~Summary() = default;

void Summary::sumUp()
{
    const Round &round = m_session.round();
    const bool won = round.outcome() == Outcome::Won;
    m_ui->playAgainButton->pause();
    m_suggestion = m_coach.after(round, m_session.mode());
    m_ui->suggestionButton->setText(m_suggestion ? m_suggestion->text : QString());
    m_ui->suggestionButton->setVisible(m_suggestion.has_value());

    QString sentence;
    if (won) {
        const Review judged = review(round, m_session.mode().opponent);
        sentence = m_session.mode().sentence(judged);
        m_ui->luck->setReview(judged);
    }
    m_ui->sentence->setText(sentence);
    m_ui->sentence->setVisible(won);
    m_ui->luck->setVisible(won);

    const std::optional<SavedRound> saved = m_session.saved();
    const QString note = saved ? reservation(*saved) : QString();
    m_ui->note->setNote(Tone::Info, note);
    m_ui->note->setVisible(!note.isEmpty());
    m_words = sentence + ' ' + note;
    m_background.cancel();
    if (saved && won && saved->canSetRecord())
        lookForRecord(*saved);
}

void Summary::setOffersVisible(bool visible)
{
    m_ui->playAgainButton->setVisible(visible);
    // Without it the rest goes to the bottom, clear of the dialogs' box.
    m_ui->column->setStretch(0, visible ? 0 : 1);
    m_ui->column->setStretch(m_ui->column->count() - 1, visible ? 1 : 0);
}

void Summary::takeFocus()
{
    m_ui->playAgainButton->setFocus(Qt::OtherFocusReason);
}

QString Summary::reservation(const SavedRound &round)
{
    if (round.helped)
        return tr("No record: you had a hint.");
    if (round.origin != Origin::KnownCode)
        return {};
    return round.code.isEmpty() ? tr("No record: the secret was chosen here.")
                                : tr("No record: this code was made or played here before.");
}

void Summary::lookForRecord(const SavedRound &round)
{
    m_background.run(
        Background::IfLeft::Cancel,
        [store = m_session.keeper()->store(), round](const Progress &goOn) {
            const History history = store.history(goOn);
            return std::pair(isNewBest(round, history.rounds), history.damaged);
        },
        [this, round](std::pair<bool, int> found) {
            if (found.second > 0)
                emit filesSetAside(found.second);
            if (found.first && m_session.saved() == round) {
                m_ui->note->show();
                m_ui->note->setNote(Tone::Advice, tr("A new best!"));
            }
        });
}

} // namespace hilo
