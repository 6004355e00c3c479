#include "gui/access/announce.h"

#include "gui/look/figure.h"

#include <QAccessibleWidget>
#include <QGuiApplication>

namespace hilo {

namespace {

constexpr auto announcementName = "announcement";

QAccessibleInterface *interfaceFor(const QString & /*className*/, QObject *object)
{
    if (auto *figure = qobject_cast<Figure *>(object))
        return new QAccessibleWidget(figure, figure->role());
    if (object && object->isWidgetType() && object->objectName() == announcementName)
        return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification);
    return nullptr;
}

} // namespace

void installAccessibleRoles()
{
    QAccessible::installFactory(interfaceFor);
}

void announce(QWidget &source, const QString &text)
{
    if (!QAccessible::isActive() || !source.isVisible() || text.isEmpty())
        return;

    if (QGuiApplication::platformName() == "windows") {
        // There, Qt turns a new value that is a text into a UI Automation notification.
        QAccessibleValueChangeEvent event(&source, text);
        QAccessible::updateAccessibility(&event);
        return;
    }

    // A new object each time, since a reader asks for the words only after the event. The last few
    // stay, hidden, for a reader that lags behind.
    QWidget *window = source.window();
    auto earlier = window->findChildren<QWidget *>(announcementName, Qt::FindDirectChildrenOnly);
    if (!earlier.isEmpty())
        earlier.last()->hide();
    if (earlier.size() >= 8)
        delete earlier.first();

    auto *announcement = new QWidget(window);
    announcement->setObjectName(announcementName);
    announcement->setAccessibleName(text);
    announcement->resize(0, 0);
    announcement->show();
}

} // namespace hilo
