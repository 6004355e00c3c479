#pragma once

#include "game/rules.h"

#include <QSettings>
#include <QTimer>

class QWidget;

namespace hilo {

/// Remembers the last game chosen, how the player likes to play it, and the window's place.
class Preferences : public QObject
{
    Q_OBJECT

public:
    /// Something that is on or off.
    struct Switch
    {
        const char *key;
        bool usually;
    };
    static constexpr Switch inDialogs{"dialogs", false};
    static constexpr Switch review{"review", false};
    static constexpr Switch keypadWithChart{"keypadWithChart", false};
    static constexpr Switch keypadWithLine{"keypadInWindow", true};
    static constexpr Switch keypadInChartDialogs{"keypadInDialogs", false};
    static constexpr Switch keypadInLineDialogs{"keypadInDialogs", true};

    /// Preferences in the INI file at `path`. Values that make no sense are ignored.
    explicit Preferences(const QString &path);
    ~Preferences() override;

    /// The game that was last started, or the classic one.
    [[nodiscard]] Rules lastGame() const;
    /// Notes the game that has just started.
    void setLastGame(const Rules &rules);

    /// How a switch was last left.
    [[nodiscard]] bool isOn(Switch which) const;
    /// Notes how a switch is now.
    void turn(Switch which, bool on);

    /// The settings of the page that checks programs.
    [[nodiscard]] QVariantMap checking() const;
    /// Notes them.
    void setChecking(const QVariantMap &choices);

    /// Gives a window its place from last time, as far as the screen has room, and notes each
    /// change from now on.
    void rememberGeometryOf(QWidget &window);

private:
    bool eventFilter(QObject *watched, QEvent *event) override;
    void saveGeometry();

    QSettings m_settings;
    QTimer m_settled;
    QByteArray m_geometry;
};

} // namespace hilo
