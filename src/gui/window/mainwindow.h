#pragma once

#include "app/store/roundkeeper.h"

#include <QMainWindow>

#include <memory>

namespace hilo {

class OptionPane;
class PlayPage;
class StatisticsPage;

namespace Ui {
class MainWindow;
}

/// The frame around the board: the menus, the choice of game and the buttons.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// A window on `model` and its keeper, which must outlive it. It shows the next round that
    /// starts.
    MainWindow(GameModel &model, RoundKeeper &keeper, QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Goes on with the round in dialog boxes, or starts one there if it is over.
    void guessInDialogs();

signals:
    /// A round of this game has started.
    void gameStarted(const hilo::Rules &rules);

private:
    void keyPressEvent(QKeyEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

    void connectActions();
    void addBoard(PlayPage *page);
    [[nodiscard]] PlayPage &board() const;
    void chooseGame(Game game);
    void requestRound(const Rules &rules);
    void leaveRound(std::function<void()> next);
    void share();
    void enterCode();
    void requestCode(const GameCode &code);
    void showStatistics();
    void showPage(QWidget *page);
    void tellSetAside(int count);
    void refresh();

    std::unique_ptr<Ui::MainWindow> m_ui;
    GameModel &m_model;
    RoundKeeper &m_keeper;
    QList<QAction *> m_gameActions; ///< In the order of Game.
    OptionPane *m_dialogs = nullptr;
    StatisticsPage *m_statistics = nullptr; ///< Built when it is first opened.
};

} // namespace hilo
