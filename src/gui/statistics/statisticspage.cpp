#include "gui/statistics/statisticspage.h"

#include "app/store/files.h"
#include "app/wording.h"
#include "game/bestplay.h"
#include "gui/access/announce.h"
#include "gui/dialogs/messages.h"
#include "gui/play/phrases.h"

#include "ui_statisticspage.h"

#include <QFileDialog>
#include <QStandardPaths>
#include <QThread>

namespace hilo {

namespace {

/// A bar for each number of guesses. The last one, a little past the bound, takes all the rest.
QList<Histogram::Bar> barsOf(const Statistics &game, int bound)
{
    const int last = std::max(bound + 4, 8);
    QList<Histogram::Bar> bars;
    for (int guesses = 1; guesses <= last; ++guesses)
        bars.append({QString::number(guesses) + (guesses == last ? "+" : "")});
    for (auto bin = game.wins.begin(); bin != game.wins.end(); ++bin) {
        Histogram::Bar &bar = bars[std::min(bin.key(), last) - 1];
        bar.count += bin.value();
        bar.hatched += game.winsWithoutRecord.value(bin.key());
    }
    return bars;
}

} // namespace

StatisticsPage::StatisticsPage(RoundStore store, QWidget *parent)
    : QWidget(parent), m_ui(std::make_unique<Ui::StatisticsPage>()), m_store(std::move(store))
{
    m_ui->setupUi(this);
    m_ui->games->viewport()->setAutoFillBackground(false);
    connect(m_ui->games, &QListWidget::currentRowChanged, this, &StatisticsPage::showGame);
    connect(m_ui->backButton, &QPushButton::clicked, this, &StatisticsPage::backRequested);
    connect(m_ui->clearButton, &QPushButton::clicked, this, &StatisticsPage::askToClear);
    connect(m_ui->exportButton, &QPushButton::clicked, this, &StatisticsPage::askToExport);
}

StatisticsPage::~StatisticsPage()
{
    if (m_worker) {
        m_worker->requestInterruption();
        m_worker->wait();
    }
}

void StatisticsPage::load(const Rules &rules, Opponent opponent)
{
    m_shown = {rules, opponent};
    if (!m_worker)
        fetch(&RoundStore::history);
}

void StatisticsPage::showEvent(QShowEvent * /*event*/)
{
    m_ui->games->setFocus();
}

void StatisticsPage::inBackground(const std::function<void()> &work,
                                  const std::function<void()> &done)
{
    m_worker = QThread::create(work);
    m_worker->setParent(this);
    connect(m_worker, &QThread::finished, this, [this, done] {
        std::exchange(m_worker, nullptr)->deleteLater();
        done();
        updateButtons();
        announce(*this, m_ui->status->text());
    });
    m_worker->start();
    updateButtons();
}

void StatisticsPage::fetch(History (RoundStore::*source)() const)
{
    m_ui->status->setText(tr("Reading your rounds…"));
    // The worker fills these in. This thread touches them only once it has finished.
    const auto history = std::make_shared<History>();
    const auto games = std::make_shared<QList<Statistics>>();
    inBackground(
        [store = m_store, source, history, games] {
            *history = (store.*source)();
            *games = statisticsOf(history->rounds);
        },
        [this, source, history, games] {
            m_history = std::move(*history);
            m_games = std::move(*games);
            listGames();
            if (source == &RoundStore::clearHistory && !m_history.rounds.isEmpty())
                m_ui->status->setText(tr("Some rounds could not be deleted."));
            if (m_history.damaged > 0)
                emit filesSetAside(m_history.damaged);
        });
}

QString StatisticsPage::nameOf(const Statistics &game)
{
    const QString name = Phrases::game(game.rules);
    return game.opponent == Opponent::Dodger ? tr("Dodger, %1").arg(name) : name;
}

void StatisticsPage::listGames()
{
    QStringList rows;
    int current = static_cast<int>(Game::Classic);
    for (const Statistics &game : std::as_const(m_games)) {
        if (std::pair(game.rules, game.opponent) == m_shown)
            current = static_cast<int>(rows.size());
        rows << nameOf(game) + '\n' + tr("%n round(s)", nullptr, game.played());
    }
    m_ui->games->clear();
    m_ui->games->addItems(rows);
    m_ui->games->setCurrentRow(current);
    m_ui->status->setText(
        m_history.skipped == 0
            ? QString()
            : tr("%n file(s) left out: locked, or from a newer HiLo.", nullptr, m_history.skipped));
}

void StatisticsPage::showGame(int row)
{
    if (row < 0)
        return;
    const Statistics &game = m_games.at(row);
    const qint64 size = game.rules.range().size();
    const int bound = halvingBound(size);
    const std::optional<double> mean = game.mean();
    m_shown = {game.rules, game.opponent};

    m_ui->gameName->setText(nameOf(game));
    m_ui->tiles->setTiles({
        {tr("Played"), QString::number(game.played())},
        {tr("Won"), QString::number(game.won)},
        {tr("Given up"), QString::number(game.givenUp)},
        {tr("Best"), game.best ? QString::number(*game.best) : QString()},
        {tr("Mean"), mean ? Wording::decimal(*mean, locale()) : QString()},
        {tr("Par"),
         Wording::decimal(game.opponent == Opponent::Dodger ? bound : par(size), locale())},
    });
    m_ui->histogram->setChart({barsOf(game, bound), tr("Guesses in a win"),
                               tr("No wins yet.\nWin a round, and it will show here."),
                               Qt::Vertical, qreal(bound),
                               tr("Halving needs at most %1").arg(bound)});

    QString footnote = tr("Par is the mean that perfect play reaches.") + ' ';
    footnote += game.withoutRecord == 0
                    ? tr("A round with a hint, a seed or a known code sets no record.")
                    : tr("%n round(s) had a hint, a seed or a known code, and set no record. "
                         "Such wins are striped.",
                         nullptr, game.withoutRecord);
    m_ui->footnote->setText(footnote);
    announce(*this, m_ui->tiles->accessibleName());
}

void StatisticsPage::askToClear()
{
    m_ui->games->setFocus(); // The button is about to be disabled.
    Messages::confirm(this,
                      {tr("Clear the statistics?"),
                       tr("This deletes %n finished round(s), of all games, for good.", nullptr,
                          static_cast<int>(m_history.rounds.size())),
                       tr("&Clear"), tr("&Keep")},
                      [this] { fetch(&RoundStore::clearHistory); });
}

void StatisticsPage::askToExport()
{
    m_ui->games->setFocus();
    auto *dialog =
        new QFileDialog(this, tr("Export as CSV"),
                        QStandardPaths::writableLocation(QStandardPaths::DocumentsLocation),
                        tr("CSV files (*.csv)"));
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setDefaultSuffix("csv");
    dialog->selectFile("hilo-rounds.csv");
    connect(dialog, &QFileDialog::fileSelected, this, &StatisticsPage::exportTo);
    openDialog(dialog);
}

void StatisticsPage::exportTo(const QString &path)
{
    const auto written = std::make_shared<bool>();
    inBackground(
        [rounds = m_history.rounds, path, written] { *written = writeFile(path, toCsv(rounds)); },
        [this, path, written] {
            const QString name = QFileInfo(path).fileName();
            m_ui->status->setText(
                *written ? tr("Saved as %1.").arg(name)
                         : tr("%1 could not be written. Try another folder.").arg(name));
        });
}

void StatisticsPage::updateButtons()
{
    const bool usable = !m_worker && !m_history.rounds.isEmpty();
    m_ui->clearButton->setEnabled(usable);
    m_ui->exportButton->setEnabled(usable);
}

} // namespace hilo
