#pragma once

#include "app/session.h"
#include "gui/page/background.h"

#include <QWidget>

namespace hilo {

namespace Ui {
class Summary;
}

/// The row that follows a round: Play Again, Review, and the count of games.
class Summary : public QWidget
{
    Q_OBJECT

public:
    /// A summary of the rounds of `session`, which must outlive it.
    Summary(const Session &session, QWidget *parent);
    ~Summary() override;

    /// Sums up the round that has just ended, with Review pressed or not.
    void sumUp(bool reviewOpen);
    /// Gives Play Again the focus.
    void takeFocus();

signals:
    /// Play Again was pressed.
    void playAgainRequested();
    /// Review was pressed.
    void reviewToggled(bool open);
    /// The round has turned out to be the best of its game.
    void recordSet();
    /// Damaged files were moved to the store's setAsideFolder().
    void filesSetAside(int count);

private:
    void lookForRecord(const SavedRound &round);

    std::unique_ptr<Ui::Summary> m_ui;
    const Session &m_session;
    Background m_background;
};

} // namespace hilo
