#pragma once

#include <QMainWindow>

namespace hilo {

/// The part of a screen that a window can fill, with room left for its frame.
[[nodiscard]] QRect roomOn(const QScreen &screen);

/// A main window whose text grows with it, so that on a projector the back row can read it.
class ScalingWindow : public QMainWindow
{
    Q_OBJECT

public:
    /// A window of a size that suits the system's font and fits the screen.
    explicit ScalingWindow(QWidget *parent);

    /// Fills the screen, or goes back to the size before.
    void toggleFullScreen();

protected:
    bool event(QEvent *event) override;
    void resizeEvent(QResizeEvent *event) override;
    void changeEvent(QEvent *event) override;

private:
    void scaleToSize();
    /// The size at which the text is `scale` times the system's, if the screen has room.
    [[nodiscard]] QSize sizeForText(qreal scale) const;

    int m_pixelSize = 0;
};

} // namespace hilo
