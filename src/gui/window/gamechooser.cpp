#include "gui/window/gamechooser.h"

#include "ui_gamechooser.h"

#include <QButtonGroup>

namespace hilo {

GameChooser::GameChooser(QWidget *parent) : QWidget(parent), m_buttons(new QButtonGroup(this))
{
    Ui::GameChooser ui;
    ui.setupUi(this);

    // In an exclusive group the arrow keys would start a game, and Tab would skip the others.
    m_buttons->setExclusive(false);
    m_buttons->addButton(ui.quickButton, static_cast<int>(Game::Quick));
    m_buttons->addButton(ui.classicButton, static_cast<int>(Game::Classic));
    m_buttons->addButton(ui.thousandButton, static_cast<int>(Game::Thousand));
    m_buttons->addButton(ui.customButton, static_cast<int>(Game::Custom));

    connect(m_buttons, &QButtonGroup::idClicked, this, [this](int id) {
        setGame(m_game);
        emit chosen(static_cast<Game>(id));
    });
}

void GameChooser::setGame(Game game)
{
    m_game = game;
    for (QAbstractButton *button : m_buttons->buttons())
        button->setChecked(m_buttons->id(button) == static_cast<int>(game));
}

} // namespace hilo
