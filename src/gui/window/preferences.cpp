#include "gui/window/preferences.h"

#include "app/gamenames.h"

#include <QEvent>
#include <QScreen>
#include <QWidget>

namespace hilo {

Preferences::Preferences(const QString &path) : m_settings(path, QSettings::IniFormat)
{
    // A drag resizes many times a second. Only the size at which it comes to rest is written.
    m_settled.setSingleShot(true);
    m_settled.setInterval(300);
    connect(&m_settled, &QTimer::timeout, this, &Preferences::saveSize);
}

Preferences::~Preferences()
{
    if (m_settled.isActive())
        saveSize();
}

Rules Preferences::lastGame() const
{
    const Game game = gameFromKey(m_settings.value("game").toString()).value_or(Game::Classic);
    if (game != Game::Custom)
        return Rules(game);
    return Rules(Range(m_settings.value("low", 1).toInt(), m_settings.value("high", 100).toInt()));
}

void Preferences::setLastGame(const Rules &rules)
{
    if (rules == lastGame())
        return;
    m_settings.setValue("game", keyOf(rules.game()));
    m_settings.setValue("low", rules.range().low());
    m_settings.setValue("high", rules.range().high());
}

void Preferences::rememberSizeOf(QWidget &window)
{
    if (const QSize size = m_settings.value("size").toSize(); size.isValid())
        window.resize(size.boundedTo(window.screen()->availableSize()));
    m_size = window.size();
    m_maximized = m_settings.value("maximized").toBool();
    if (m_maximized)
        window.setWindowState(Qt::WindowMaximized);
    window.installEventFilter(this);
}

bool Preferences::eventFilter(QObject *watched, QEvent *event)
{
    if (event->type() != QEvent::Resize && event->type() != QEvent::WindowStateChange)
        return false;
    const auto *window = static_cast<QWidget *>(watched);
    const QSize size = window->normalGeometry().size();
    if (size.isValid() && (size != m_size || window->isMaximized() != m_maximized)) {
        m_size = size;
        m_maximized = window->isMaximized();
        m_settled.start();
    }
    return false;
}

void Preferences::saveSize()
{
    m_settings.setValue("size", m_size);
    m_settings.setValue("maximized", m_maximized);
}

} // namespace hilo
