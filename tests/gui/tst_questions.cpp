// What the window asks before a round is given up or left.

#include "support/player.h"

using namespace hilo;
using namespace hilo::testing;

class TestQuestions : public QObject
{
    Q_OBJECT

private slots:
    void theGiveUpButtonAsksAndTheDeliberateWaysDoNot()
    {
        Table table;
        type("50\n");
        click("giveUpButton");
        SEE("Give up this round?");
        press(Qt::Key_Return);
        QVERIFY(table.model.isPlaying());
        click("giveUpButton");
        press(Qt::Key_U, Qt::AltModifier);
        SEE("You gave up.");
        table.session.playAgain();
        type("50\nGive up\n");
        SEE("You gave up.");
    }

    void givingUpPromisesNoAnswerThatTheDodgerDoesNotHave()
    {
        Table table;
        table.session.start(Rules(), Mode::Dodger);
        type("50\n");
        click("giveUpButton");
        SEE("The dodger gets away");
    }

    void leavingARoundWithGuessesAsksFirst()
    {
        Table table;
        type("50\n");
        press(Qt::Key_1, Qt::ControlModifier);
        SEE("Leave this round?");
        press(Qt::Key_Return);
        SEE("50 is too high");
        QVERIFY(table.window.findChild<QAction *>("classicAction")->isChecked());
        click("dodgerButton");
        press(Qt::Key_Escape);
        QVERIFY(find("secretButton").property("checked").toBool());
        QVERIFY(!find("dodgerButton").property("checked").toBool());

        press(Qt::Key_1, Qt::ControlModifier);
        SEE("Leave this round?");
        press(Qt::Key_S, Qt::AltModifier);
        SEE("from 1 to 32");
        QCOMPARE(find("gameButton").property("text"), "Quick 1–32");
    }

    void anUntouchedRoundIsLeftAtOnce()
    {
        Table table;
        press(Qt::Key_3, Qt::ControlModifier);
        QCOMPARE(table.model.round().rules(), Rules(Game::Thousand));
        press(Qt::Key_N, Qt::ControlModifier);
        QCOMPARE(table.model.gamesPlayed(), 3);
        QCOMPARE(table.session.gamesPlayed(), 1);
    }

    void aQuestionLeavesTheNumbersInSightAndInPlace()
    {
        Table table;
        type("50\n");
        const QRect chart = find("numberChart").geometry();
        click("giveUpButton");
        SEE("Give up this round?");
        SEE("You will see the answer");
        QVERIFY(find("headline").window()->geometry().bottom()
                < find("numberChart").mapToGlobal(QPoint()).y());
        QCOMPARE(find("numberChart").geometry(), chart);
    }

    void aQuestionKeepsItsKeysAfterAClickOnTheBoard_data()
    {
        QTest::addColumn<bool>("inDialogs");
        QTest::newRow("window") << false;
        QTest::newRow("dialogs") << true;
    }

    void aQuestionKeepsItsKeysAfterAClickOnTheBoard()
    {
        QFETCH(bool, inDialogs);
        Table table;
        table.window.setGuessingInDialogs(inDialogs);
        type("90\n");
        for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Return}) {
            press(Qt::Key_N, Qt::ControlModifier);
            SEE("Leave this round?");
            table.window.activateWindow();
            touch(find("numberChart"), {{100, 150}});
            press(key);
            SEE("90 is too high");
            QCOMPARE(table.model.round().counts().total, 1);
        }
    }

    void aQuestionGoesWithItsRound()
    {
        Table table;
        type("50\n");
        click("giveUpButton");
        table.session.playAgain();
        SEE("Guess my number!");
        QCOMPARE(focusName(), "guessBox");
    }
};

HILO_TEST(TestQuestions)
#include "tst_questions.moc"
