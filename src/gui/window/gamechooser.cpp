#include "gui/window/gamechooser.h"

#include "ui_gamechooser.h"

namespace hilo {

GameChooser::GameChooser(QWidget *parent) : QWidget(parent)
{
    Ui::GameChooser ui;
    ui.setupUi(this);

    // Not a QButtonGroup, in which Tab would skip all but one, and an arrow key would start a game.
    m_buttons = {ui.quickButton, ui.classicButton, ui.thousandButton, ui.customButton};
    for (int index = 0; index < m_buttons.size(); ++index) {
        connect(m_buttons[index], &QPushButton::clicked, this, [this, index] {
            setGame(m_game);
            emit chosen(static_cast<Game>(index));
        });
    }
}

void GameChooser::setGame(Game game)
{
    m_game = game;
    for (int index = 0; index < m_buttons.size(); ++index)
        m_buttons[index]->setChecked(index == static_cast<int>(game));
}

} // namespace hilo
