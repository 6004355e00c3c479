#pragma once

#include <QObject>

namespace hilo {

/// Drops the repeats of a held Enter, everywhere, so that it cannot race through a result or a box.
class HeldEnterFilter : public QObject
{
    Q_OBJECT

public:
    /// Filters the events of the whole application, which becomes the parent.
    HeldEnterFilter();

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    quint64 m_releasedAt = 0;
};

} // namespace hilo
