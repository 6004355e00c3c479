#pragma once

#include <QObject>
#include <QPointer>

class QKeyEvent;

namespace hilo {

/// Drops input that is only the tail of one gesture: the repeats of a held Enter, and the second
/// half of a double click. Either would otherwise act on whatever the first half brought up.
class RepeatFilter : public QObject
{
    Q_OBJECT

public:
    /// Filters the events of the whole application, which becomes the parent.
    RepeatFilter();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool isHeldEnter(const QKeyEvent &key);
    [[nodiscard]] bool isStrayClick(const QObject *receiver) const;

    quint64 m_releasedAt = 0;
    bool m_clickIsNew = false;
    QPointer<QObject> m_clicked; ///< The widget that took the last single click.
};

} // namespace hilo
