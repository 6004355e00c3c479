#pragma once

#include "game/rules.h"

#include <QWidget>

class QPushButton;

namespace hilo {

/// A row of buttons, one for each game.
class GameChooser : public QWidget
{
    Q_OBJECT

public:
    /// A row with no game marked.
    explicit GameChooser(QWidget *parent = nullptr);

    /// Marks the game that is being played.
    void setGame(Game game);

signals:
    /// A button was pressed. The mark does not move until setGame(), since the player may cancel.
    void chosen(hilo::Game game);

private:
    QList<QPushButton *> m_buttons; ///< In the order of Game.
    Game m_game = Game::Classic;
};

} // namespace hilo
