#pragma once

class QString;
class QWidget;

namespace hilo {

/// Tells Qt what an announcement is to a screen reader. Call once.
void installAnnouncements();

/// Has a screen reader say `text` without moving the focus. `source` is the widget that shows it.
///
/// Qt 6.4 has no announcement event. Orca does speak an object with the role "notification" when it
/// appears, so this shows one that has no size. It does nothing if no one is listening.
void announce(QWidget &source, const QString &text);

} // namespace hilo
