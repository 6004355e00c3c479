#include "gui/help/helppage.h"

#include "ui_helppage.h"

namespace hilo {

HelpPage::HelpPage(const QString &name) : Page(tr("Help")), m_home("qrc:/help/" + name)
{
    Ui::HelpPage ui;
    ui.setupUi(content());
    m_browser = ui.browser;
    addToHeader(ui.previousButton);
    connect(ui.browser, &QTextBrowser::backwardAvailable, ui.previousButton, &QWidget::setEnabled);
    connect(ui.previousButton, &QPushButton::clicked, this, [this] {
        m_browser->setFocus();
        m_browser->backward();
    });
}

void HelpPage::open()
{
    if (m_browser->source().fileName() != m_home.fileName())
        m_browser->setSource(m_home);
    m_browser->setFocus();
}

} // namespace hilo
