#pragma once

#include "game/rules.h"

#include <QSettings>
#include <QSize>
#include <QTimer>

class QWidget;

namespace hilo {

/// Remembers the last game chosen and the size of the window.
class Preferences : public QObject
{
    Q_OBJECT

public:
    /// Preferences in the INI file at `path`. Values that make no sense are ignored.
    explicit Preferences(const QString &path);
    ~Preferences() override;

    /// The game that was last started, or the classic one.
    [[nodiscard]] Rules lastGame() const;
    /// Notes the game that has just started.
    void setLastGame(const Rules &rules);

    /// Gives a window its size from last time, and notes each change from now on.
    void rememberSizeOf(QWidget &window);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void saveSize();

    QSettings m_settings;
    QTimer m_settled;
    QSize m_size;
    bool m_maximized = false;
};

} // namespace hilo
