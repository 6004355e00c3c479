#pragma once

#include "gui/window/mainwindow.h"
#include "support/cases.h"

#include <QApplication>
#include <QTemporaryDir>
#include <QTest>

namespace hilo::testing {

/// Sets the application up as main() does.
void prepareApplication();

/// Types on whichever widget has the focus. "\n" is Enter.
void type(const QString &keys);
/// Presses one key there.
void press(Qt::Key key, Qt::KeyboardModifiers modifiers = {});
/// Sends what a key sends while it is held down.
void hold(Qt::Key key);
/// The object name of the widget that has the focus.
QString focusName();
/// All the words in a window that a player can see, or hear from a screen reader.
QString wordsIn(const QWidget &window);
/// The words in the window that has the focus.
QString screen();

/// The visible widget of that name. Ends the test run if there is none.
template <typename Widget = QWidget>
Widget &find(const QString &name)
{
    QCoreApplication::processEvents();
    for (QWidget *widget : QApplication::allWidgets()) {
        auto *match = qobject_cast<Widget *>(widget);
        if (match && widget->objectName() == name && widget->isVisible())
            return *match;
    }
    qFatal("No visible widget is called %s", qPrintable(name));
}

/// Clicks the visible widget of that name.
void click(const QString &name);

/// An open window with a round in it.
struct Table
{
    explicit Table(SecretSource secrets = always(10), const Rules &rules = Rules());

    QTemporaryDir folder;
    GameModel model;
    RoundKeeper keeper;
    MainWindow window;
};

} // namespace hilo::testing

/// Checks that the window with the focus shows `text`, or does so soon.
#define SEE(text)                                                                                  \
    QTRY_VERIFY2(hilo::testing::screen().contains(text), qPrintable(hilo::testing::screen()))

/// QTEST_MAIN for tests of widgets, with no need for a display.
#define HILO_GUI_TEST_MAIN(Test)                                                                   \
    int main(int argc, char *argv[])                                                               \
    {                                                                                              \
        qputenv("QT_QPA_PLATFORM", "offscreen");                                                   \
        const QApplication application(argc, argv);                                                \
        hilo::testing::prepareApplication();                                                       \
        Test test;                                                                                 \
        return QTest::qExec(&test, argc, argv);                                                    \
    }
