#include "gui/check/checkpage.h"

#include "app/store/files.h"
#include "check/checker.h"
#include "check/checks.h"
#include "check/formats.h"
#include "gui/dialogs/csvdialog.h"
#include "gui/dialogs/messages.h"

#include "ui_checkpage.h"

#include <QDropEvent>
#include <QMimeData>

#include <atomic>

namespace hilo {

CheckPage::CheckPage() : Page(tr("Check a Program")), m_ui(std::make_unique<Ui::CheckPage>())
{
    m_ui->setupUi(content());
    setAcceptDrops(true);
    m_ui->results->setModel(&m_results);
    m_ui->results->verticalHeader()->hide();
    m_ui->results->verticalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_ui->results->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);

    connect(m_ui->form, &CheckForm::entered, this, &CheckPage::askToCheck);
    connect(m_ui->form, &CheckForm::changed, this, &CheckPage::refresh);
    connect(m_ui->checkButton, &QPushButton::clicked, this, &CheckPage::askToCheck);
    connect(m_ui->cancelButton, &QPushButton::clicked, this, [this] {
        background().cancel();
        setStatus(tr("Cancelled."));
    });
    connect(m_ui->exportButton, &QPushButton::clicked, this, [this] {
        CsvDialog::ask(this, "hilo-check.csv", std::bind_front(&CheckPage::exportTo, this));
    });
    connect(m_ui->results->selectionModel(), &QItemSelectionModel::currentChanged, this,
            &CheckPage::showCurrent);
    connect(&background(), &Background::busyChanged, this, &CheckPage::refresh);
    refresh();
}

CheckPage::~CheckPage() = default;

void CheckPage::open()
{
    m_ui->form->takeFocus();
}

void CheckPage::dragEnterEvent(QDragEnterEvent *event)
{
    const QList<QUrl> urls = event->mimeData()->urls();
    if (urls.size() == 1 && urls.first().isLocalFile())
        event->acceptProposedAction();
}

void CheckPage::dropEvent(QDropEvent *event)
{
    m_ui->form->setPath(event->mimeData()->urls().value(0).toLocalFile());
    m_ui->checkButton->setFocus();
}

void CheckPage::askToCheck()
{
    if (background().isBusy())
        return;
    const std::optional<check::Settings> settings = m_ui->form->settingsOrExplain(*m_ui->note);
    if (!settings)
        return;
    m_ui->note->clear();
    if (m_warned) {
        check(*settings);
        return;
    }
    Messages::confirm(this,
                      {tr("Run these programs?"),
                       tr("They run with your rights, as if you started them yourself, so they can "
                          "read and change your files. Check only programs that you would run."),
                       tr("&Run"), tr("&Do Not Run")},
                      [this, settings] {
                          m_warned = true;
                          check(*settings);
                      });
}

void CheckPage::check(const check::Settings &settings)
{
    m_checked = m_ui->form->path();
    setStatus(tr("Checking…"));
    // The worker only posts to this page, which waits for it before it goes.
    const auto work = [this, settings, path = m_checked](const Progress &goOn) {
        const QList<check::Submission> programs =
            check::Submissions::find(path, settings.teachersFiles);
        QStringList paths;
        for (const check::Submission &program : programs)
            paths << program.path;
        QMetaObject::invokeMethod(this, [=, this] { listPrograms(path, paths, settings); });

        std::atomic<qsizetype> done = 0;
        check::checkAll(
            programs, settings,
            [&](qsizetype row, const check::Report &report) {
                ++done;
                QMetaObject::invokeMethod(this,
                                          [=, this] { addReport(static_cast<int>(row), report); });
            },
            [&] { return !goOn(done, programs.size()); });
        return programs.size();
    };
    background().run(Background::IfLeft::Cancel, work, [this](qsizetype count) {
        const auto faulty =
            std::ranges::count_if(m_results.finished(), [](const check::Report &each) {
                return each.has(check::Verdict::Fail);
            });
        setStatus(tr("%n program(s) checked, %1 with a fault.", nullptr, static_cast<int>(count))
                      .arg(faulty));
    });
}

void CheckPage::listPrograms(const QString &root, const QStringList &paths,
                             const check::Settings &settings)
{
    QList<check::Check> checks = check::checksFor(settings);
    if (settings.rules != Rules(Game::Quick))
        checks.removeIf([](check::Check each) {
            return check::infoOf(each).programs == check::CheckInfo::For::Quick;
        });
    m_results.start(root, paths, checks);
    m_ui->results->horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    refresh();
    m_ui->results->setCurrentIndex(m_results.index(0, 0));
}

void CheckPage::addReport(int row, const check::Report &report)
{
    m_results.setReport(row, report);
    if (row == m_ui->results->currentIndex().row())
        showCurrent();
}

void CheckPage::showCurrent()
{
    if (const QModelIndex cell = m_ui->results->currentIndex(); cell.isValid())
        m_ui->finding->showFinding(m_results.report(cell.row()), m_results.checkAt(cell));
}

void CheckPage::exportTo(const QString &path, QChar separator)
{
    setStatus(CsvDialog::outcome(
        path, overwriteFile(path, check::Formats::csv(m_results.finished(), separator))));
}

void CheckPage::refresh()
{
    const bool busy = background().isBusy();
    const bool listed = m_results.rowCount() > 0;
    const bool hadFocus = m_ui->checkButton->hasFocus() || m_ui->cancelButton->hasFocus();
    m_ui->note->clear();
    m_ui->checkButton->setText(listed && m_ui->form->path() == m_checked ? tr("&Check Again")
                                                                         : tr("&Check"));
    m_ui->checkButton->setEnabled(!busy);
    m_ui->cancelButton->setEnabled(busy);
    m_ui->exportButton->setEnabled(!busy && !m_results.finished().isEmpty());
    if (hadFocus)
        (busy ? m_ui->cancelButton : m_ui->checkButton)->setFocus();
    m_ui->welcome->setVisible(!listed);
    m_ui->results->setVisible(listed);
    m_ui->finding->setVisible(listed);
    // A student's one row leaves the room to its transcript.
    m_ui->column->setStretchFactor(m_ui->results, m_results.rowCount() > 3 ? 10 : 3);
}

} // namespace hilo
