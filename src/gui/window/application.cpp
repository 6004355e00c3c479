#include "gui/window/application.h"

#include "gui/access/announce.h"
#include "gui/access/heldenterfilter.h"
#include "gui/look/gamestyle.h"

#include <QApplication>
#include <QIcon>

namespace hilo {

void setUpApplication()
{
    QIcon icon(":/icons/hilo-32.png");
    icon.addFile(":/icons/hilo-128.png");
    QApplication::setWindowIcon(icon);
    QApplication::setStyle(new GameStyle);
    installAccessibleRoles();
    new HeldEnterFilter;
}

} // namespace hilo
