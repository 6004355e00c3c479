#pragma once

#include "game/gamemodel.h"

#include <QMainWindow>

#include <memory>

namespace hilo {

class OptionPane;
class PlayPage;

namespace Ui {
class MainWindow;
}

/// The frame around the board: the menus, the choice of game and the buttons.
class MainWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// A window on `model`, which must outlive it. It shows the next round that the model starts.
    explicit MainWindow(GameModel &model, QWidget *parent = nullptr);
    ~MainWindow() override;

    /// Goes on with the round in dialog boxes, or starts one there if it is over.
    void guessInDialogs();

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
    void refresh();

    std::unique_ptr<Ui::MainWindow> m_ui;
    GameModel &m_model;
    QList<QAction *> m_gameActions; ///< In the order of Game.
    OptionPane *m_dialogs = nullptr;
};

} // namespace hilo
