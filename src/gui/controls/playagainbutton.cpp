#include "gui/controls/playagainbutton.h"

#include "gui/access/keys.h"

#include <QKeyEvent>

namespace hilo {

void PlayAgainButton::pause()
{
    // Longer than a double click, and shorter than it takes to read the result.
    m_pause.setRemainingTime(std::chrono::milliseconds(700));
}

void PlayAgainButton::keyPressEvent(QKeyEvent *event)
{
    if (!isEnter(event->key()) || m_pause.hasExpired())
        QPushButton::keyPressEvent(event);
}

void PlayAgainButton::mousePressEvent(QMouseEvent *event)
{
    if (m_pause.hasExpired())
        QPushButton::mousePressEvent(event);
}

} // namespace hilo
