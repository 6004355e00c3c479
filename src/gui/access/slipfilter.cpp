#include "gui/access/slipfilter.h"

#include "gui/access/keys.h"

#include <QGuiApplication>
#include <QKeyEvent>
#include <QWidget>

namespace hilo {

namespace {

QPointF placeOf(const QEvent &click)
{
    return static_cast<const QMouseEvent &>(click).globalPosition();
}

} // namespace

SlipFilter::SlipFilter() : QObject(QCoreApplication::instance())
{
    parent()->installEventFilter(this);
}

bool SlipFilter::eventFilter(QObject *watched, QEvent *event)
{
    switch (event->type()) {
    case QEvent::KeyPress:
    case QEvent::KeyRelease:
        return isHeldEnter(*static_cast<QKeyEvent *>(event));
    case QEvent::MouseButtonPress:
        // A click comes to its window first, then to a widget, and then perhaps to its parents.
        if (watched->isWindowType())
            m_clickIsNew = true;
        else if (std::exchange(m_clickIsNew, false))
            std::tie(m_clicked, m_clickedAt) = std::pair(watched, placeOf(*event));
        return false;
    case QEvent::MouseButtonDblClick:
        // Newer Qt can take quick taps on two keys for a double click, so the place counts too.
        return watched->isWidgetType() && watched != m_clicked
               && (placeOf(*event) - m_clickedAt).manhattanLength() < 20;
    case QEvent::Wheel:
        return (watched->inherits("QAbstractSpinBox") || watched->inherits("QComboBox"))
               && !static_cast<QWidget *>(watched)->hasFocus();
    default:
        return false;
    }
}

bool SlipFilter::isHeldEnter(const QKeyEvent &key)
{
    if (!isEnter(key.key())) {
        m_releasedAt = 0;
        return false;
    }
    // X11 sends a repeat as a release and a press with the same time. Qt flags it only if the press
    // has arrived by the time it looks at the release, which on a busy machine it may not have.
    if (key.type() == QEvent::KeyRelease) {
        if (QGuiApplication::platformName() == "xcb")
            m_releasedAt = key.timestamp();
        return false;
    }
    return key.isAutoRepeat() || (m_releasedAt != 0 && key.timestamp() == m_releasedAt);
}

} // namespace hilo
