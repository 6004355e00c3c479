#include "gui/learn/learnpage.h"

#include "ui_learnpage.h"

namespace hilo {

LearnPage::LearnPage(QWidget *parent) : QWidget(parent)
{
    Ui::LearnPage ui;
    ui.setupUi(this);

    const auto bringForward = [ui](QWidget *experiment) {
        ui.experiments->setCurrentWidget(experiment);
        ui.raceButton->setChecked(experiment == ui.race);
        ui.generatorButton->setChecked(experiment == ui.generator);
    };
    connect(ui.raceButton, &QPushButton::clicked, this, [=] { bringForward(ui.race); });
    connect(ui.generatorButton, &QPushButton::clicked, this, [=] { bringForward(ui.generator); });
    connect(ui.backButton, &QPushButton::clicked, this, &LearnPage::backRequested);
}

} // namespace hilo
