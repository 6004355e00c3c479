#pragma once

#include <QFrame>

namespace hilo {

/// A rounded panel that groups other widgets.
class Card : public QFrame
{
    Q_OBJECT

public:
    using QFrame::QFrame;

private:
    void paintEvent(QPaintEvent *event) override;
};

} // namespace hilo
