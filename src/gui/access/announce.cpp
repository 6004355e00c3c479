#include "gui/access/announce.h"

#include <QAccessibleWidget>
#include <QGuiApplication>
#include <QWidget>

namespace hilo {

namespace {

constexpr auto announcementName = "announcement";

QAccessibleInterface *interfaceFor(const QString & /*className*/, QObject *object)
{
    if (object && object->isWidgetType() && object->objectName() == announcementName)
        return new QAccessibleWidget(static_cast<QWidget *>(object), QAccessible::Notification);
    return nullptr;
}

} // namespace

void installAnnouncements()
{
    QAccessible::installFactory(interfaceFor);
}

void announce(QWidget &source, const QString &text)
{
    if (!QAccessible::isActive() || !source.isVisible() || text.isEmpty())
        return;

    if (QGuiApplication::platformName() == "windows") {
        // Qt turns these into a UI Automation notification.
#if QT_VERSION >= QT_VERSION_CHECK(6, 8, 0)
        QAccessibleAnnouncementEvent event(&source, text);
#else
        QAccessibleValueChangeEvent event(&source, text);
#endif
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
