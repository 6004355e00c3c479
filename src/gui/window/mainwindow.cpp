#include "gui/window/mainwindow.h"

#include "gui/access/keys.h"
#include "gui/access/taborder.h"
#include "gui/dialogs/codedialog.h"
#include "gui/dialogs/messages.h"
#include "gui/dialogs/optionpane.h"
#include "gui/dialogs/rangedialog.h"
#include "gui/dialogs/sharedialog.h"
#include "gui/learn/learnpage.h"
#include "gui/look/textscale.h"
#include "gui/play/guesspage.h"
#include "gui/play/reversepage.h"
#include "gui/statistics/statisticspage.h"

#include "ui_mainwindow.h"

#include <QKeyEvent>

namespace hilo {

MainWindow::MainWindow(GameModel &model, RoundKeeper &keeper, QWidget *parent)
    : ScalingWindow(parent), m_ui(std::make_unique<Ui::MainWindow>()), m_model(model),
      m_keeper(keeper)
{
    m_ui->setupUi(this);
    connectActions();
    addBoard(new GuessPage(model));
    connect(&keeper, &RoundKeeper::savingFailed, m_ui->notice, &NoticeBar::tellSavingFailed);
    connect(&keeper, &RoundKeeper::filesSetAside, this, &MainWindow::tellSetAside);
    connect(m_ui->notice, &NoticeBar::dismissed, this,
            [this] { showPage(m_ui->pages->currentWidget()); });
}

MainWindow::~MainWindow() = default;

void MainWindow::connectActions()
{
    setKeys(m_ui->newGameAction, QKeySequence::New, Qt::CTRL | Qt::Key_N);
    setKeys(m_ui->quitAction, QKeySequence::Quit, Qt::CTRL | Qt::Key_Q);
    setKeys(m_ui->howToPlayAction, QKeySequence::HelpContents, Qt::Key_F1);
    setKeys(m_ui->fullScreenAction, QKeySequence::FullScreen, Qt::Key_F11);
    bind(m_ui->newGameButton, m_ui->newGameAction);
    bind(m_ui->giveUpButton, m_ui->giveUpAction);
    bind(m_ui->hintButton, m_ui->hintAction);
    bind(m_ui->dialogsButton, m_ui->dialogsAction);

    const auto on = [this](QAction *action, auto handler) {
        connect(action, &QAction::triggered, this, handler);
    };
    on(m_ui->newGameAction, [this] { requestRound(board().round().rules(), board().mode()); });
    on(m_ui->giveUpAction, [this] { m_model.giveUp(); });
    on(m_ui->hintAction, [this] { m_model.requestAdvice(); });
    on(m_ui->learnAction, [this] { showLearn(); });
    on(m_ui->dialogsAction, [this] { guessInDialogs(); });
    on(m_ui->shareAction, [this] { share(); });
    on(m_ui->enterCodeAction, [this] { enterCode(); });
    on(m_ui->gameViewAction, [this] { showPage(m_ui->gamePage); });
    on(m_ui->statisticsAction, [this] { showStatistics(); });
    on(m_ui->fullScreenAction, [this] { toggleFullScreen(); });
    on(m_ui->quitAction, [this] { close(); });
    on(m_ui->howToPlayAction, [this] { Messages::howToPlay(m_ui->central); });
    on(m_ui->aboutAction, [this] { Messages::about(m_ui->central); });

    m_gameActions = {m_ui->quickAction, m_ui->classicAction, m_ui->thousandAction,
                     m_ui->customAction};
    for (int index = 0; index < m_gameActions.size(); ++index)
        on(m_gameActions[index], [this, index] { chooseGame(static_cast<Game>(index)); });
    m_modeActions = {m_ui->secretAction, m_ui->dodgerAction, m_ui->reverseAction};
    for (int index = 0; index < m_modeActions.size(); ++index)
        on(m_modeActions[index], [this, index] { chooseMode(static_cast<Mode>(index)); });
    connect(m_ui->chooser, &GameChooser::chosen, this, &MainWindow::chooseGame);
}

void MainWindow::addBoard(PlayPage *page)
{
    m_ui->boards->addWidget(page);
    orderTabsByLayout(*m_ui->central);
    connect(page, &PlayPage::roundStarted, this, [this, page] {
        m_ui->boards->setCurrentWidget(page);
        emit gameStarted(page->round().rules());
    });
    connect(page, &PlayPage::roundChanged, this, &MainWindow::refresh);
    connect(page, &PlayPage::playAgainRequested, m_ui->newGameAction, &QAction::trigger);
}

PlayPage &MainWindow::board() const
{
    return *static_cast<PlayPage *>(m_ui->boards->currentWidget());
}

void MainWindow::startRound(const Rules &rules, Mode mode)
{
    if (mode != Mode::Reverse) {
        m_model.startRound(rules, opponentIn(mode));
        return;
    }
    // No new round will replace this one, so it has to be ended, or it would be resumed.
    if (!m_model.round().moves().isEmpty())
        m_model.giveUp();
    if (!m_reverse) {
        m_reverse = new ReversePage;
        addBoard(m_reverse);
        matchTextScale(*m_reverse);
    }
    m_reverse->startRound(rules);
}

void MainWindow::guessInDialogs()
{
    showPage(m_ui->gamePage);
    if (board().round().isOver())
        board().startRound(board().round().rules());

    m_dialogs = new OptionPane(board());
    disposeWhenFinished(m_dialogs);
    connect(m_dialogs, &QDialog::finished, this, [this] {
        m_dialogs = nullptr;
        refresh();
        activateWindow();
        board().focusControls();
    });
    refresh();
    m_dialogs->show();
}

void MainWindow::chooseGame(Game game)
{
    refresh(); // Takes back the menu's own tick until the game has really changed.
    if (game != Game::Custom) {
        requestRound(Rules(game), board().mode());
        return;
    }
    showPage(m_ui->gamePage);
    auto *dialog = new RangeDialog(board().round().rules().range(), m_ui->central);
    connect(dialog, &RangeDialog::rangeChosen, this,
            [this](Range range) { requestRound(Rules(range), board().mode()); });
    openDialog(dialog);
}

void MainWindow::chooseMode(Mode mode)
{
    requestRound(board().round().rules(), mode);
}

void MainWindow::requestRound(const Rules &rules, Mode mode)
{
    leaveRound([this, rules, mode] { startRound(rules, mode); });
}

void MainWindow::leaveRound(std::function<void()> next)
{
    showPage(m_ui->gamePage);
    const Round &round = board().round();
    if (round.isOver() || round.moves().isEmpty()) {
        next();
        return;
    }
    Messages::confirm(m_ui->central,
                      {tr("Leave this round?"),
                       tr("It has %n guess(es) so far, and you cannot come back to it.", nullptr,
                          round.counts().total),
                       tr("&Start New Game"), tr("&Keep Playing")},
                      std::move(next));
}

void MainWindow::share()
{
    const GameCode code = m_keeper.makeCode(board().round().rules());
    auto *dialog = new ShareDialog(code, m_ui->central);
    connect(dialog, &QDialog::accepted, this, [this, code] { requestCode(code); });
    openDialog(dialog);
}

void MainWindow::enterCode()
{
    auto *dialog = new CodeDialog(m_ui->central);
    connect(dialog, &CodeDialog::codeEntered, this, &MainWindow::requestCode);
    openDialog(dialog);
}

void MainWindow::requestCode(const GameCode &code)
{
    leaveRound([this, code] { m_keeper.playCode(code); });
}

void MainWindow::showStatistics()
{
    if (!m_statistics) {
        m_statistics = new StatisticsPage(m_keeper.store());
        connect(m_statistics, &StatisticsPage::backRequested, m_ui->gameViewAction,
                &QAction::trigger);
        connect(m_statistics, &StatisticsPage::filesSetAside, this, &MainWindow::tellSetAside);
    }
    m_statistics->load(board().round().rules(), m_model.opponent());
    showPage(m_statistics);
}

void MainWindow::showLearn()
{
    if (!m_learn) {
        m_learn = new LearnPage;
        connect(m_learn, &LearnPage::backRequested, m_ui->gameViewAction, &QAction::trigger);
    }
    showPage(m_learn);
}

void MainWindow::showPage(QWidget *page)
{
    if (m_ui->pages->indexOf(page) < 0) {
        m_ui->pages->addWidget(page);
        matchTextScale(*page);
        orderTabsByLayout(*m_ui->central);
    }
    m_ui->pages->setCurrentWidget(page); // The other pages take the focus as they appear.
    if (page == m_ui->gamePage)
        board().focusControls();
    refresh();
}

void MainWindow::tellSetAside(int count)
{
    m_ui->notice->tellSetAside(count, m_keeper.store().setAsideFolder());
}

void MainWindow::refresh()
{
    const Game game = board().round().rules().game();
    const bool free = !m_dialogs;

    m_ui->gamesPlayed->setText(
        tr("Games played: %1")
            .arg(m_model.gamesPlayed() + (m_reverse ? m_reverse->gamesPlayed() : 0)));
    m_ui->chooser->setGame(game);
    m_ui->codeLabel->setVisible(board().mode() == Mode::Secret && m_keeper.isFromCode());
    for (const auto &[actions, chosen] :
         {std::pair(m_gameActions, static_cast<int>(game)),
          std::pair(m_modeActions, static_cast<int>(board().mode()))}) {
        for (QAction *action : actions) {
            action->setChecked(action == actions[chosen]);
            action->setEnabled(free);
        }
    }

    m_ui->chooser->setEnabled(free);
    board().setControlsEnabled(free);
    for (QAction *action : {m_ui->newGameAction, m_ui->dialogsAction, m_ui->shareAction,
                            m_ui->enterCodeAction, m_ui->statisticsAction, m_ui->learnAction})
        action->setEnabled(free);
    const bool onBoard = m_ui->pages->currentWidget() == m_ui->gamePage;
    m_ui->gameViewAction->setEnabled(!onBoard);
    const bool guessing = free && onBoard && &board() != m_reverse && m_model.isPlaying();
    m_ui->giveUpAction->setEnabled(guessing);
    m_ui->hintAction->setEnabled(guessing);
}

void MainWindow::keyPressEvent(QKeyEvent *event)
{
    // Outside a dialog Qt presses a button only for Space, but players expect Enter to do it too.
    auto *button = qobject_cast<QPushButton *>(focusWidget());
    if (button && isEnter(event->key()))
        button->click();
    else
        QMainWindow::keyPressEvent(event);
}

void MainWindow::closeEvent(QCloseEvent *event)
{
    if (m_dialogs)
        m_dialogs->reject();
    QMainWindow::closeEvent(event);
}

} // namespace hilo
