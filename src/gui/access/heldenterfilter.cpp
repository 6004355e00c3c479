#include "gui/access/heldenterfilter.h"

#include "gui/access/keys.h"

#include <QGuiApplication>
#include <QKeyEvent>

namespace hilo {

HeldEnterFilter::HeldEnterFilter() : QObject(QCoreApplication::instance())
{
    parent()->installEventFilter(this);
}

bool HeldEnterFilter::eventFilter(QObject * /*watched*/, QEvent *event)
{
    if (event->type() != QEvent::KeyPress && event->type() != QEvent::KeyRelease)
        return false;
    const auto *key = static_cast<QKeyEvent *>(event);
    if (!isEnter(key->key())) {
        m_releasedAt = 0;
        return false;
    }

    // X11 sends a repeat as a release and a press with the same time. Qt flags it only if the press
    // has arrived by the time it looks at the release, which on a busy machine it may not have.
    if (event->type() == QEvent::KeyRelease) {
        if (QGuiApplication::platformName() == "xcb")
            m_releasedAt = key->timestamp();
        return false;
    }
    return key->isAutoRepeat() || (m_releasedAt != 0 && key->timestamp() == m_releasedAt);
}

} // namespace hilo
