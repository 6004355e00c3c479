#include "support/player.h"

#include "app/language.h"
#include "gui/window/application.h"

#include <QAbstractButton>
#include <QLabel>
#include <QSettings>

namespace hilo::testing {

namespace {

QWindow *focusWindow()
{
    // A dialog that opens or closes moves the focus through the event queue.
    QCoreApplication::processEvents();
    if (!QTest::qWaitFor([] { return QGuiApplication::focusWindow() != nullptr; }, 200)) {
        // With no window manager, no one hands the focus back to the window behind.
        for (QWidget *window : QApplication::topLevelWidgets()) {
            if (window->isVisible())
                window->activateWindow();
        }
        QCoreApplication::processEvents();
    }
    return QGuiApplication::focusWindow();
}

} // namespace

void prepareApplication()
{
    // Qt's file dialog stores its state in the settings.
    static const QTemporaryDir settings;
    QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, settings.path());
    QLocale::setDefault(QLocale::c());
    installLanguage();
    setUpApplication();
}

void type(const QString &keys)
{
    for (const QChar key : keys) {
        if (key == '\n')
            press(Qt::Key_Return);
        else
            QTest::keyClick(focusWindow(), key.toLatin1());
    }
}

void press(Qt::Key key, Qt::KeyboardModifiers modifiers)
{
    QTest::keyClick(focusWindow(), key, modifiers);
}

void hold(Qt::Key key)
{
    focusWindow();
    QKeyEvent event(QEvent::KeyPress, key, Qt::NoModifier, {}, true);
    QCoreApplication::sendEvent(QApplication::focusWidget(), &event);
}

QString focusName()
{
    focusWindow();
    return QApplication::focusWidget() ? QApplication::focusWidget()->objectName() : QString();
}

QString wordsIn(const QWidget &window)
{
    QStringList words;
    for (const QWidget *widget : window.findChildren<QWidget *>()) {
        if (!widget->isVisible() || widget->window() != window.window())
            continue;
        words << widget->accessibleName();
        if (const auto *label = qobject_cast<const QLabel *>(widget))
            words << label->text();
        if (const auto *button = qobject_cast<const QAbstractButton *>(widget))
            words << button->text().remove('&');
    }
    words.removeAll(QString());
    return words.join(" | ");
}

QString screen()
{
    focusWindow();
    return QApplication::activeWindow() ? wordsIn(*QApplication::activeWindow()) : QString();
}

void click(const QString &name)
{
    QTest::mouseClick(&find(name), Qt::LeftButton);
}

Table::Table(SecretSource secrets, const Rules &rules)
    : model(std::move(secrets)), keeper(model, RoundStore(folder.path()), Origin::Random),
      window(model, keeper)
{
    model.startRound(rules);
    window.show();
    if (!QTest::qWaitForWindowActive(&window))
        qFatal("The window did not get the focus");
}

} // namespace hilo::testing
