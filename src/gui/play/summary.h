#pragma once

#include "app/coach.h"
#include "app/session.h"
#include "gui/page/background.h"

#include <QWidget>

namespace hilo {

namespace Ui {
class Summary;
}

/// What follows a round: Play Again, perhaps a suggestion, and for a win the praise and the luck.
class Summary : public QWidget
{
    Q_OBJECT

public:
    /// A summary of the rounds of `session`, which must outlive it.
    Summary(const Session &session, QWidget *parent);
    ~Summary() override;

    /// Sums up the round that has just ended.
    void sumUp();
    /// Shows or hides Play Again, which the dialogs ask about themselves.
    void setOffersVisible(bool visible);
    /// Gives Play Again the focus.
    void takeFocus();
    /// The praise, and why the round sets no record if it does not.
    [[nodiscard]] const QString &words() const { return m_words; }

signals:
    /// Play Again was pressed.
    void playAgainRequested();
    /// The suggestion beside it was taken.
    void suggestionTaken(const hilo::Suggestion &suggestion);
    /// Damaged files were moved to the store's setAsideFolder().
    void filesSetAside(int count);

private:
    [[nodiscard]] static QString reservation(const SavedRound &round);
    void lookForRecord(const SavedRound &round);

    std::unique_ptr<Ui::Summary> m_ui;
    const Session &m_session;
    Coach m_coach;
    std::optional<Suggestion> m_suggestion;
    QString m_words;
    Background m_background;
};

} // namespace hilo
