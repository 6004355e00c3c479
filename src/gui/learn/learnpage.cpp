#include "gui/learn/learnpage.h"

#include "ui_learnpage.h"

namespace hilo {

LearnPage::LearnPage() : Page(tr("Learn"))
{
    Ui::LearnPage ui;
    ui.setupUi(content());
    replaceTitle(ui.tabs);

    // Not a QButtonGroup, in which Tab would skip all but one.
    const QList<std::pair<QPushButton *, QWidget *>> tabs{
        {ui.raceButton, ui.race}, {ui.searchButton, ui.search}, {ui.generatorButton, ui.generator}};
    for (const auto &tab : tabs) {
        connect(tab.first, &QPushButton::clicked, this, [tabs, tab, stack = ui.experiments] {
            stack->setCurrentWidget(tab.second);
            for (const auto &each : tabs)
                each.first->setChecked(each == tab);
        });
    }
}

} // namespace hilo
