#include "support/player.h"

#include <QAbstractSpinBox>
#include <QLineEdit>
#include <QListView>

using namespace hilo;
using namespace hilo::testing;

class TestMainWindow : public QObject
{
    Q_OBJECT

private slots:
    void opensIntoARound()
    {
        const Table table;
        QCOMPARE(focusName(), "guessBox");
        QCOMPARE(find<QAbstractSpinBox>("guessBox").text(), "");
        SEE("Type a number from 1 to 100 and press Enter.");
        SEE("Games played: 1");
    }

    void showsHintsCountsAndGuesses()
    {
        const Table table;
        type("50\n");
        SEE("50 is too high");
        type("6");
        click("guessButton");
        SEE("6 is too low");
        SEE("Total guesses: 2. Too low: 1. Too high: 1");
        QCOMPARE(focusName(), "guessBox");
        const QAbstractItemModel *rows = find<QListView>("moveList").model();
        QCOMPARE(rows->rowCount(), 2);
        QCOMPARE(rows->index(0, 0).data().toString(), "50 is too high");
    }

    void anErrorKeepsTheTextSelectedAndCountsNothing()
    {
        const Table table;
        type("900\n");
        SEE("Error: Above maximum value of 100");
        QCOMPARE(find("guessBox").findChild<QLineEdit *>()->selectedText(), "900");
        QCOMPARE(table.model.round().counts().total, 0);
        type("90\n");
        SEE("90 is too high");
        QVERIFY(!screen().contains("Error"));
    }

    void aHeldOrDoubledEnterDoesNotSkipTheResult()
    {
        const Table table;
        type("10\n\n5\n");
        click("playAgainButton");
        SEE("10 is correct");
        QCOMPARE(table.model.round().counts().total, 1);

        QTest::qWait(800);
        hold(Qt::Key_Return);
        QCOMPARE(table.model.gamesPlayed(), 1);
        press(Qt::Key_Return);
        SEE("Games played: 2");
        QCOMPARE(focusName(), "guessBox");
    }

    void givingUpNamesTheNumber()
    {
        const Table table;
        click("giveUpButton");
        SEE("You gave up. The number was 10.");
        QCOMPARE(focusName(), "playAgainButton");
        QVERIFY(!find("giveUpButton").isEnabled());
    }

    void leavingARoundWithGuessesAsksFirst()
    {
        const Table table;
        type("50\n");
        click("quickButton");
        SEE("Leave this round?");
        press(Qt::Key_Return);
        SEE("50 is too high");
        QVERIFY(find("classicButton").property("checked").toBool());
        QVERIFY(!find("quickButton").property("checked").toBool());

        press(Qt::Key_1, Qt::ControlModifier);
        SEE("Leave this round?");
        press(Qt::Key_S, Qt::AltModifier);
        SEE("from 1 to 32");
        QVERIFY(find("quickButton").property("checked").toBool());
    }

    void anUntouchedRoundIsLeftAtOnce()
    {
        const Table table;
        press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(table.model.round().rules(), Rules(Game::Thousand));
        press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(table.model.gamesPlayed(), 3);
    }

    void aCustomRangeIsCheckedAndPutInOrder()
    {
        const Table table;
        click("customButton");
        type("20\t5.5\n");
        SEE("Invalid integer");
        type("-20\n");
        SEE("from -20 to 20");
        QCOMPARE(focusName(), "guessBox");
    }

    void aDoubledEnterClosesADialogOnlyOnce()
    {
        const Table table;
        click("customButton");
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
        QVERIFY(!screen().contains("Invalid integer"));

        // The arrows are for clicking quickly.
        doubleClick("guessBox", {12, 10});
        QCOMPARE(find<QAbstractSpinBox>("guessBox").text(), "48");

        // Give Up comes to lie where Back was.
        press(Qt::Key_T, Qt::ControlModifier);
        doubleClick("backButton", {6, 10});
        SEE("50 is too high");
        QVERIFY(table.model.isPlaying());
    }

    void helpOpensAndCloses()
    {
        const Table table;
        press(Qt::Key_F1);
        SEE("HiLo picks a secret number.");
        press(Qt::Key_Escape);
        QCOMPARE(focusName(), "guessBox");
    }

    void enterPressesTheButtonThatHasTheFocus()
    {
        const Table table;
        find("giveUpButton").setFocus();
        press(Qt::Key_Return);
        SEE("You gave up.");
    }
};

HILO_GUI_TEST_MAIN(TestMainWindow)
#include "tst_mainwindow.moc"
