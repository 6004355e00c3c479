#pragma once

#include "gui/page/page.h"

#include <QUrl>

namespace hilo {

class HelpBrowser;

/// One of the pages of docs/, and those that it links to.
class HelpPage : public Page
{
    Q_OBJECT

public:
    /// A page that opens on the file of that name.
    explicit HelpPage(const QString &name);

    void open() override;

private:
    QUrl m_home;
    HelpBrowser *m_browser;
};

} // namespace hilo
