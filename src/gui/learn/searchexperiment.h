#pragma once

#include "app/listing.h"
#include "gui/look/theme.h"

#include <QTimer>
#include <QWidget>

#include <memory>

namespace hilo {

namespace Ui {
class SearchExperiment;
}

/// Binary search as code: stepped through for one secret, and run for all with a classic slip in
/// it.
class SearchExperiment : public QWidget
{
    Q_OBJECT

public:
    /// The search with no slip, at its first line.
    explicit SearchExperiment(QWidget *parent = nullptr);
    ~SearchExperiment() override;

private:
    void showEvent(QShowEvent *event) override;
    void hideEvent(QHideEvent *event) override;

    [[nodiscard]] Slip slip() const;
    [[nodiscard]] CodeLanguage language() const;
    [[nodiscard]] Range range() const;
    void runEverySecret();
    void startOver();
    void playFor(int secret);
    void step();
    void setPlaying(bool playing);
    void showStep();
    [[nodiscard]] QString commentOn(const Search::Step &step) const;
    [[nodiscard]] QString ending() const;

    std::unique_ptr<Ui::SearchExperiment> m_ui;
    QList<int> m_failing;
    QString m_verdict;
    int m_secret = 42;
    Search m_search;
    qsizetype m_step = 0;
    QTimer m_clock;
};

} // namespace hilo
