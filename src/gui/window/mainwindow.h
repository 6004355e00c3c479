#pragma once

#include "app/mode.h"
#include "app/store/roundkeeper.h"
#include "gui/window/scalingwindow.h"

#include <memory>

namespace hilo {

class LearnPage;
class OptionPane;
class PlayPage;
class ReversePage;
class StatisticsPage;

namespace Ui {
class MainWindow;
}

/// The frame around the board: the menus, the choice of game and the buttons.
class MainWindow : public ScalingWindow
{
    Q_OBJECT

public:
    /// A window on `model` and its keeper, which must outlive it. It shows the next round that
    /// starts.
    MainWindow(GameModel &model, RoundKeeper &keeper, QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Starts a round at once, without asking.
    void startRound(const Rules &rules, Mode mode);
    /// Goes on with the round in dialog boxes, or starts one there if it is over.
    void guessInDialogs();

signals:
    /// A round of this game has started.
    void gameStarted(const hilo::Rules &rules);

private:
    void keyPressEvent(QKeyEvent *event) override;
    void closeEvent(QCloseEvent *event) override;

    void connectActions();
    void addBoard(PlayPage *page);
    [[nodiscard]] PlayPage &board() const;
    void chooseGame(Game game);
    void chooseMode(Mode mode);
    void requestRound(const Rules &rules, Mode mode);
    void leaveRound(std::function<void()> next);
    void share();
    void enterCode();
    void requestCode(const GameCode &code);
    void showStatistics();
    void showLearn();
    void showPage(QWidget *page);
    void tellSetAside(int count);
    void refresh();

    std::unique_ptr<Ui::MainWindow> m_ui;
    GameModel &m_model;
    RoundKeeper &m_keeper;
    QList<QAction *> m_gameActions; ///< In the order of Game.
    QList<QAction *> m_modeActions; ///< In the order of Mode.
    OptionPane *m_dialogs = nullptr;

    // Each is built when it is first opened.
    ReversePage *m_reverse = nullptr;
    StatisticsPage *m_statistics = nullptr;
    LearnPage *m_learn = nullptr;
};

} // namespace hilo
