#include "gui/window/scalingwindow.h"

#include "gui/look/textscale.h"

#include <QEvent>
#include <QMenuBar>
#include <QScreen>

namespace hilo {

namespace {

/// The smallest window, which fits an 800×600 screen, and the height of a line of text in it.
/// Lines and not letters, because fonts differ by a third in how tall a line is for their size.
constexpr QSizeF smallestSize(780, 550);
constexpr qreal smallestLine = 16.4;

} // namespace

QRect roomOn(const QScreen &screen)
{
    return screen.availableGeometry().adjusted(5, 32, -5, -8);
}

ScalingWindow::ScalingWindow(QWidget *parent) : QMainWindow(parent)
{
    // Set by hand: the layout's own minimum grows with the text, so the window could never shrink.
    setMinimumSize(sizeForText(1));
    // A game's text is a little larger than the desktop's.
    resize(sizeForText(1.21));
}

void ScalingWindow::toggleFullScreen()
{
    setWindowState(windowState() ^ Qt::WindowFullScreen);
}

void ScalingWindow::resizeEvent(QResizeEvent *event)
{
    QMainWindow::resizeEvent(event);
    scaleToSize();
}

bool ScalingWindow::event(QEvent *event)
{
    // Ahead of the first layout, which would otherwise load every font in a second size.
    if (event->type() == QEvent::Polish)
        scaleToSize();
    return QMainWindow::event(event);
}

void ScalingWindow::scaleToSize()
{
    const qreal room = std::min(width() / smallestSize.width(), height() / smallestSize.height());
    const qreal scale = smallestLine * room / QFontMetricsF(font()).height();
    const int pixelSize = static_cast<int>(fontInfo().pixelSize() * scale + 0.05);
    if (std::exchange(m_pixelSize, pixelSize) == pixelSize)
        return;
    scaleText(*centralWidget(), pixelSize);

    // The menus keep the desktop's size until they would look lost.
    QFont menuFont;
    if (const int menuSize = pixelSize * 3 / 4; menuSize > fontInfo().pixelSize())
        menuFont.setPixelSize(menuSize);
    menuBar()->setFont(menuFont);
    for (QMenu *menu : menuBar()->findChildren<QMenu *>())
        menu->setFont(menuFont);
}

void ScalingWindow::changeEvent(QEvent *event)
{
    QMainWindow::changeEvent(event);
    if (event->type() == QEvent::FontChange) {
        m_pixelSize = 0;
        setMinimumSize(sizeForText(1));
    }
}

QSize ScalingWindow::sizeForText(qreal scale) const
{
    const qreal line = scale * QFontMetricsF(font()).height();
    const QSize wanted = (smallestSize * std::max(1.0, line / smallestLine)).toSize();
    return wanted.boundedTo(roomOn(*screen()).size());
}

} // namespace hilo
