#pragma once

#include "app/session.h"
#include "app/store/statistics.h"
#include "gui/page/page.h"

namespace hilo {

namespace Ui {
class StatisticsPage;
}

/// What the finished rounds add up to, game by game. Files are read and written on another thread.
class StatisticsPage : public Page
{
    Q_OBJECT

public:
    /// A page on the rounds that `session` keeps. The session must outlive it.
    explicit StatisticsPage(const Session &session);
    ~StatisticsPage() override;

    /// Reads the rounds afresh, and shows those of the session's game first.
    void open() override;

private:
    void load(const QString &news = {});
    void listGames();
    void showGame(int row);
    void askToClear();
    void clear(const QStringList &paths);
    void exportTo(const QString &path, QChar separator);

    std::unique_ptr<Ui::StatisticsPage> m_ui;
    const Session &m_session;
    History m_history;
    QList<Statistics> m_games;
    std::pair<Rules, Opponent> m_shown;
};

} // namespace hilo
