#pragma once

#include "app/store/roundstore.h"
#include "app/store/statistics.h"

#include <QWidget>

#include <functional>
#include <memory>

class QThread;

namespace hilo {

namespace Ui {
class StatisticsPage;
}

/// What the finished rounds add up to, game by game. Files are read and written on another thread.
class StatisticsPage : public QWidget
{
    Q_OBJECT

public:
    /// A page on the rounds in `store`. It is empty until load().
    explicit StatisticsPage(RoundStore store, QWidget *parent = nullptr);
    ~StatisticsPage() override;

    /// Reads the rounds afresh, and shows those of the given game first.
    void load(const Rules &rules, Opponent opponent);

signals:
    /// Back was pressed.
    void backRequested();
    /// Damaged files were moved to the store's setAsideFolder().
    void filesSetAside(int count);

private:
    void showEvent(QShowEvent *event) override;

    void inBackground(const std::function<void()> &work, const std::function<void()> &done);
    void fetch(History (RoundStore::*source)() const);
    [[nodiscard]] static QString nameOf(const Statistics &game);
    void listGames();
    void showGame(int row);
    void askToClear();
    void askToExport();
    void exportTo(const QString &path);
    void updateButtons();

    std::unique_ptr<Ui::StatisticsPage> m_ui;
    RoundStore m_store;
    History m_history;
    QList<Statistics> m_games;
    std::pair<Rules, Opponent> m_shown;
    QThread *m_worker = nullptr;
};

} // namespace hilo
