#pragma once

#include <QObject>
#include <QPointF>
#include <QPointer>

class QKeyEvent;

namespace hilo {

/// Drops input that a player did not mean: the repeats of a held Enter, the second half of a double
/// click if it lands on something that the first half brought up, and the wheel over a control that
/// does not have the focus.
class SlipFilter : public QObject
{
    Q_OBJECT

public:
    /// Filters the events of the whole application, which becomes the parent.
    SlipFilter();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    bool isHeldEnter(const QKeyEvent &key);

    quint64 m_releasedAt = 0;
    bool m_clickIsNew = false;
    QPointer<QObject> m_clicked; ///< The widget that took the last single click.
    QPointF m_clickedAt;
};

} // namespace hilo
