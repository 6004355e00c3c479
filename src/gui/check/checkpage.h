#pragma once

#include "check/settings.h"
#include "gui/check/resultmodel.h"
#include "gui/page/page.h"

namespace hilo {

namespace Ui {
class CheckPage;
}

/// Checks a student's program, or those of a class, while the window stays awake.
class CheckPage : public Page
{
    Q_OBJECT

public:
    /// The page with nothing chosen.
    CheckPage();
    ~CheckPage() override;

    void open() override;

private:
    void dragEnterEvent(QDragEnterEvent *event) override;
    void dropEvent(QDropEvent *event) override;

    void askToCheck();
    void check(const check::Settings &settings);
    void listPrograms(const QString &root, const QStringList &paths,
                      const check::Settings &settings);
    void addReport(int row, const check::Report &report);
    void showCurrent();
    void exportTo(const QString &path, QChar separator);
    void refresh();

    std::unique_ptr<Ui::CheckPage> m_ui;
    ResultModel m_results;
    QString m_checked; ///< The path that the results are of.
    bool m_warned = false;
};

} // namespace hilo
