// Keys and clicks that come twice, by mistake or on purpose.

#include "support/player.h"

#include <QAbstractSpinBox>

using namespace hilo;
using namespace hilo::testing;

class TestDoubling : public QObject
{
    Q_OBJECT

private slots:
    void aHeldOrDoubledEnterDoesNotSkipTheResult()
    {
        Table table;
        const DoubleClickTime endless(std::chrono::hours(1));
        type("10\n\n5\n");
        click("playAgainButton");
        SEE("10 is correct");
        QCOMPARE(table.model.round().counts().total, 1);

        const DoubleClickTime over({});
        hold(Qt::Key_Return);
        QCOMPARE(table.session.gamesPlayed(), 1);
        press(Qt::Key_Return);
        QCOMPARE(table.session.gamesPlayed(), 2);
        QCOMPARE(focusName(), "guessBox");
    }

    void aDoubledEnterClosesADialogOnlyOnce()
    {
        Table table;
        press(Qt::Key_4, Qt::ControlModifier);
        QWidget &box = find("lowBox");
        for (int count = 0; count < 2; ++count) {
            QKeyEvent enter(QEvent::KeyPress, Qt::Key_Return, Qt::NoModifier);
            QCoreApplication::sendEvent(&box, &enter);
        }
        QCOMPARE(table.model.gamesPlayed(), 2);
    }

    void aDoubleClickIsOneAction()
    {
        Table table;
        const auto doubleClick = [&table](const QString &name, QPoint inset) {
            const QWidget &widget = find(name);
            const QPoint place = widget.mapTo(&table.window, widget.rect().bottomRight() - inset);
            QTest::mouseDClick(table.window.windowHandle(), Qt::LeftButton, {}, place);
        };
        type("50");
        doubleClick("guessButton", {10, 10});
        SEE("50 is too high");
        QVERIFY(!screen().contains("whole number"));

        // The arrows are for clicking quickly.
        doubleClick("guessBox", {12, 10});
        QCOMPARE(find<QAbstractSpinBox>("guessBox").text(), "48");

        // A mode's button comes to lie where Back was.
        press(Qt::Key_T, Qt::ControlModifier);
        doubleClick("backButton", {20, 10});
        SEE("50 is too high");
    }

    void everyQuickClickOnTheSameButtonCounts()
    {
        Table table;
        click("keypadButton");
        clickQuickly(find("key7"), 2);
        QCOMPARE(find<QAbstractSpinBox>("guessBox").text(), "77");
        table.session.start(Rules(), Mode::Reverse);
        clickQuickly(find("highButton"), 4);
        QCOMPARE(table.session.round().counts().tooHigh, 4);
    }
};

HILO_TEST(TestDoubling)
#include "tst_doubling.moc"
