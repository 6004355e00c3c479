#pragma once

#include "app/session.h"

#include <QActionGroup>

namespace hilo {

/// What the player can ask of a session from the window, with the questions that come first.
class GameActions : public QObject
{
    Q_OBJECT

public:
    /// Actions on `session`, which must outlive them. Their dialogs open over what `place` gives.
    GameActions(Session &session, std::function<QWidget *()> place, QObject *parent);

    /// One action for each game, with the current one checked.
    [[nodiscard]] QList<QAction *> games() const { return m_games.actions(); }
    /// One action for each mode, with the current one checked. Its data is the Mode.
    [[nodiscard]] QList<QAction *> modes() const { return m_modes.actions(); }

    /// Starts a round, after asking if that would lose guesses.
    void requestRound(const Rules &rules, Mode mode);
    /// The same, with the game and the mode as they are.
    void requestNewGame();
    /// Does what a button asks for. Giving up is asked about, if that would lose guesses.
    void press(Act act);
    /// Opens the dialog that shows a code.
    void share();
    /// Opens the dialog that takes one.
    void enterCode();

signals:
    /// Something is about to happen to the round, so the board should be in front.
    void boardWanted();

private:
    void chooseGame(Game game);
    void requestCode(const GameCode &code);
    void leaveRound(std::function<void()> next);
    void refresh();

    Session &m_session;
    std::function<QWidget *()> m_place;
    QActionGroup m_games{this};
    QActionGroup m_modes{this};
};

} // namespace hilo
