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
        Table table;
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

    void noCountsTheGamesAndStaysInTheDialogs()
    {
        Table table;
        table.window.guessInDialogs();
        type("10\n\nn");
        SEE("1 game was played.");
        type("\n");
        SEE("Guess the secret number");
    }

    void quickGivesUpAtMinusOneAndGoesOn()
    {
        Table table(always(10), Rules(Game::Quick));
        table.window.guessInDialogs();
        type("5\n");
        SEE("Your guess is too low.\nNext guess:");
        type("-1\n");
        SEE("You gave up. The number was 10.\nTotal guesses: 1\nToo low: 1 *\nToo high: 0");
        QCOMPARE(find("badge").accessibleName(), "Information");
        type("\ny");
        SEE("Guess the number between 1 and 32");
    }

    void joinsARoundAndGivesUpByButton()
    {
        Table table(always(10), Rules(Game::Thousand));
        type("500\n");
        press(Qt::Key_D, Qt::ControlModifier);
        SEE("Too high. Try again.\nYour guess:");
        press(Qt::Key_U, Qt::AltModifier);
        SEE("Give up this round?");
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
        screen();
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

    void eachBoxHasItsOwnTitle()
    {
        Table table(always(900), Rules(Game::Thousand));
        table.window.guessInDialogs();
        type("5\n");
        QCOMPARE(find("input").window()->windowTitle(), "Thousand 1–1000 – Guess 2");
        type("4\n");
        QCOMPARE(find("input").window()->windowTitle(), "Thousand 1–1000 – Guess 3");
        SEE("Too low. Try again.\nYou already knew it was above 5.");
    }

    void anErrorIsExplainedAndGoesWithAGoodNumber()
    {
        Table table;
        table.window.guessInDialogs();
        type("50\n\n");
        SEE("Invalid integer\nPlease use a whole number from 1 to 100.\nYour guess:");
        press(Qt::Key_Down);
        SEE("Your guess #1 was high\nYour guess:");
    }

    void everyGameModeCodeAndPageCanBeReached()
    {
        Table table;
        table.window.guessInDialogs();
        press(Qt::Key_3, Qt::ControlModifier);
        SEE("Guess a number between 1 and 1000.");
        press(Qt::Key_I, Qt::ControlModifier);
        SEE("Best: 489 to 512.");
        click("reverseButton");
        SEE("Is it 500?");
        QVERIFY(table.window.findChild<QDialog *>()->isActiveWindow());
        press(Qt::Key_O, Qt::ControlModifier);
        type(GameCode(Rules(), 77, 1).text() + '\n');
        SEE("Guess the secret number between 1 and 100");
        press(Qt::Key_F1);
        SEE("How to Play");
        press(Qt::Key_Escape);
        press(Qt::Key_F11);
        QVERIFY(table.window.isFullScreen());
        press(Qt::Key_T, Qt::ControlModifier);
        SEE("Statistics");
        press(Qt::Key_Escape);
        type("77\n");
        SEE("Your guess #1 was correct");
    }

    void theFocusComesBackAfterAClickOnTheWindow()
    {
        Table table;
        table.window.guessInDialogs();
        SEE("Your guess:");
        table.window.activateWindow();
        SEE("Games played");
        clickQuickly(find("numberLine"), 1);
        QTRY_COMPARE(focusName(), "input");
    }

    void onlyCancelEndsThePreference()
    {
        Table table;
        table.window.guessInDialogs();
        press(Qt::Key_Escape);
        QVERIFY(!table.preferences.isOn(Preferences::inDialogs));
        table.window.guessInDialogs();
        table.window.close();
        QVERIFY(table.preferences.isOn(Preferences::inDialogs));
    }

    void noBoxCoversTheNumberLine()
    {
        Table table;
        table.session.start(Rules(), Mode::Dodger);
        table.window.guessInDialogs();
        click("keypadButton");
        for (const char *keys : {"", "x\n", "50\n60\n", "give up\n", "\n", "n"}) {
            type(keys);
            screen();
            QVERIFY2(find("message").window()->frameGeometry().bottom()
                         < find("numberLine").mapToGlobal(QPoint()).y(),
                     keys);
        }
    }

    void aDoubleClickOnOkIsOneGuessAndKeepsTheResult()
    {
        Table table;
        table.window.guessInDialogs();
        type("50");
        clickQuickly(find("okButton"), 2);
        SEE("Your guess #1 was high");
        type("10");
        clickQuickly(find("okButton"), 2);
        SEE("Congratulations!");
    }

    void startsANewRoundIfTheLastIsOver()
    {
        Table table;
        type("10\n");
        table.window.guessInDialogs();
        SEE("Guess the secret number");
        QCOMPARE(table.session.gamesPlayed(), 2);
    }
};

HILO_GUI_TEST_MAIN(TestOptionPane)
#include "tst_optionpane.moc"
