#pragma once

#include <QWidget>

#include <memory>

namespace hilo {

namespace Ui {
class GeneratorExperiment;
}

/// How a seed becomes secrets, and how evenly they fall.
class GeneratorExperiment : public QWidget
{
    Q_OBJECT

public:
    /// The experiment with a seed filled in.
    explicit GeneratorExperiment(QWidget *parent = nullptr);
    ~GeneratorExperiment() override;

private:
    void showEvent(QShowEvent *event) override;

    bool readSeed();
    void showSteps();
    void showDraws();

    std::unique_ptr<Ui::GeneratorExperiment> m_ui;
    qint64 m_seed = 0;
    bool m_repeated = false;
    int m_drawCount = 10;
};

} // namespace hilo
