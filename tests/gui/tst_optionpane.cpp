#include "support/player.h"

#include <QAbstractSpinBox>
#include <QDialog>

using namespace hilo;
using namespace hilo::testing;

class TestOptionPane : public QObject
{
    Q_OBJECT

private slots:
    void classicAsksTellsAndCounts()
    {
        const Table table;
        click("dialogsButton");
        SEE("Guess the secret number between 1 and 100\nYour guess:");
        type("50\n");
        SEE("Your guess #1 was high\nYour guess:");
        QVERIFY(wordsIn(table.window).contains("50 is too high"));
        type("10\n");
        SEE("Your guess #2 was correct\nCongratulations!\nYou got the right number in 2 guesses.");
        type("\n");
        SEE("Play again (Y/N)?");
        type("y");
        SEE("Guess the secret number");
        click("cancelButton");
        SEE("Games played: 2");
    }

    void noEndsWithTheGamesPlayed()
    {
        Table table;
        table.window.guessInDialogs();
        type("10\n\nn");
        SEE("1 game was played.");
        type("\n");
        SEE("10 is correct");
        QCOMPARE(focusName(), "playAgainButton");
    }

    void quickGivesUpAtMinusOneAndStops()
    {
        Table table(always(10), Rules(Game::Quick));
        table.window.guessInDialogs();
        type("5\n");
        SEE("Your guess is too low.\nNext guess:");
        type("-1\n");
        SEE("You gave up. The number was 10.\nTotal guesses: 1\nToo low: 1 *\nToo high: 0");
        type("\n");
        QCOMPARE(focusName(), "playAgainButton");
    }

    void joinsARoundAndGivesUpByButton()
    {
        Table table(always(10), Rules(Game::Thousand));
        type("500\n");
        press(Qt::Key_D, Qt::ControlModifier);
        SEE("Too high. Try again.\nYour guess:");
        press(Qt::Key_U, Qt::AltModifier);
        SEE("You gave up. The number was 10.");
    }

    void anErrorKeepsTheText()
    {
        Table table;
        table.window.guessInDialogs();
        type("900\n");
        SEE("Error: Above maximum value of 100\nYour guess:");
        QCOMPARE(find<QAbstractSpinBox>("input").text(), "900");
        type("9\n");
        QCOMPARE(table.model.round().moves(), (QList<Move>{{9, Hint::TooLow}}));
        QCOMPARE(find<QAbstractSpinBox>("input").text(), "");
    }

    void cancelIsNeverAGuess()
    {
        Table table;
        table.window.guessInDialogs();
        type("50");
        press(Qt::Key_Escape);
        QCOMPARE(table.model.round().counts().total, 0);
        type("20\n");
        SEE("20 is too high");
    }

    void aHeldEnterStopsAtTheResult()
    {
        Table table;
        table.window.guessInDialogs();
        type("10\n");
        hold(Qt::Key_Return);
        SEE("Congratulations!");
    }

    void keysThatReachTheWindowGoToTheBox()
    {
        Table table;
        table.window.guessInDialogs();
        QTest::keyClicks(&table.window, "50");
        QTest::keyClick(&table.window, Qt::Key_Return);
        SEE("Your guess #1 was high");
    }

    void staysOverItsWindow()
    {
        Table table;
        table.window.guessInDialogs();
        table.window.move(300, 200);
        const QWidget *box = find("input").window();
        QTRY_VERIFY(table.window.geometry().contains(box->geometry()));
    }

    void findsItsPlaceOnceItIsFramedAndCanThenBeMoved()
    {
        Table table;
        const QPoint place = find("banner").mapToGlobal(QPoint());
        table.window.guessInDialogs();
        auto *box = table.window.findChild<QDialog *>();
        box->move(place - QPoint(1, 20)); // As when a window manager adds the frame late.
        QTRY_COMPARE(box->pos(), place);

        box->move(400, 300);
        for (QWidget *window : QWidgetList{&table.window, box}) {
            window->activateWindow();
            QTRY_COMPARE(QApplication::activeWindow(), window);
        }
        QCOMPARE(box->pos(), QPoint(400, 300));
    }

    void startsANewRoundIfTheLastIsOver()
    {
        Table table;
        type("10\n");
        table.window.guessInDialogs();
        SEE("Guess the secret number");
        QCOMPARE(table.model.gamesPlayed(), 2);
    }
};

HILO_GUI_TEST_MAIN(TestOptionPane)
#include "tst_optionpane.moc"
