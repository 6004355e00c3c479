#include "gui/window/application.h"

#include "gui/access/announce.h"
#include "gui/access/slipfilter.h"
#include "gui/look/figure.h"
#include "gui/look/gamestyle.h"

#include <QApplication>
#include <QIcon>
#include <QTimer>

namespace hilo {

void setUpApplication()
{
    // While the window manager is busy with the window, and not before it has one.
    QTimer::singleShot(0, [] {
        QIcon icon(QPixmap(":/icons/hilo-32.png", "PNG"));
        icon.addPixmap(QPixmap(":/icons/hilo-128.png", "PNG"));
        QApplication::setWindowIcon(icon);
    });
    QApplication::setStyle(new GameStyle);
    installAnnouncements();
    Figure::installRoles();
    new SlipFilter;
}

} // namespace hilo
