#pragma once

#include "check/report.h"

#include <QWidget>

#include <memory>

namespace hilo {

namespace Ui {
class FindingView;
}

/// One finding: its sentence, its transcript and, where there is one, its picture.
class FindingView : public QWidget
{
    Q_OBJECT

public:
    /// An empty view.
    explicit FindingView(QWidget *parent = nullptr);
    ~FindingView() override;

    /// Shows what `report` says about `check`, which may be nothing yet.
    void showFinding(const check::Report &report, check::Check check);

private:
    void showTranscript(const check::Transcript &transcript);
    void showSecrets(const check::Report &report);

    std::unique_ptr<Ui::FindingView> m_ui;
};

} // namespace hilo
