#include "support/player.h"

#include <QAbstractSpinBox>
#include <QLineEdit>

using namespace hilo;
using namespace hilo::testing;

class TestMainWindow : public QObject
{
    Q_OBJECT

private slots:
    void opensIntoARound()
    {
        Table table;
        QCOMPARE(focusName(), "guessBox");
        QCOMPARE(find<QAbstractSpinBox>("guessBox").text(), "");
        SEE("Pick a number from 1 to 100. Can you find it in 7?");
        SEE("Your guesses: 7 empty places");
        SEE("Total guesses: 0. Too low: 0. Too high: 0");
        const QImage counts = find("countBars").grab().toImage();
        QImage blank = counts;
        blank.fill(counts.pixel(0, 0));
        QCOMPARE(counts, blank);
        QVERIFY(!screen().contains("played"));
    }

    void showsHintsCountsAndGuesses()
    {
        Table table;
        type("50\n");
        SEE("50 is too high");
        type("6");
        click("guessButton");
        SEE("6 is too low");
        SEE("Total guesses: 2. Too low: 1. Too high: 1");
        QCOMPARE(focusName(), "guessBox");
        SEE("Your guesses: 50 is too high, 6 is too low, 5 empty places");
    }

    void aWinBringsStarsAndNothingToRead_data()
    {
        QTest::addColumn<int>("misses");
        QTest::addColumn<QString>("stars");
        QTest::newRow("the goal") << 6 << "3 of 3 stars";
        QTest::newRow("three more") << 9 << "2 of 3 stars";
        QTest::newRow("four more") << 10 << "1 of 3 stars";
    }

    void aWinBringsStarsAndNothingToRead()
    {
        QFETCH(int, misses);
        QFETCH(QString, stars);
        Table table;
        type(QString("99\n").repeated(misses) + "10\n");
        QCOMPARE(find("stars").accessibleName(), stars);
        SEE("1 game was played.");
        QVERIFY2(!screen().contains(QRegularExpression("Tap a guess|luck|middle")),
                 qPrintable(screen()));
        table.session.playAgain();
        press(Qt::Key_G, Qt::ControlModifier);
        QVERIFY(!screen().contains("of 3 stars"));
    }

    void hintIsSuggestedOnceWhenTheGoalIsPassed()
    {
        Table table;
        for (int guess = 1; guess <= 9; ++guess) {
            type("99\n");
            QCOMPARE(screen().contains("Press Hint"), guess == 7);
        }
    }

    void aTappedNumberInAFieldIsReplacedByTheKeypad()
    {
        Table table(always(10), Rules(Game::Thousand));
        press(Qt::Key_4, Qt::ControlModifier);
        for (const char *name : {"highBox", "lowBox"}) {
            tap(name);
            tap("key2");
            tap("key0");
            QCOMPARE(find(name).property("text"), "20");
        }
    }

    void theNoticeGoesWhenSavingWorksAgain()
    {
        Table table;
        put(table.store.unfinishedFolder(), "in the way");
        type("50\n");
        SEE("not being saved");
        QVERIFY(QFile::remove(table.store.unfinishedFolder()));
        type("25\n");
        QVERIFY(!screen().contains("not being saved"));
    }

    void anErrorKeepsTheTextSelectedAndCountsNothing()
    {
        Table table;
        type("900\n");
        SEE("Error: Above maximum value of 100");
        QCOMPARE(find("guessBox").findChild<QLineEdit *>()->selectedText(), "900");
        QCOMPARE(table.model.round().counts().total, 0);
        type("90\n");
        SEE("90 is too high");
        QVERIFY(!screen().contains("Error"));
    }

    void givingUpNamesTheNumber()
    {
        Table table;
        click("giveUpButton");
        SEE("You gave up. The number was 10.");
        QCOMPARE(focusName(), "playAgainButton");
        QVERIFY(!screen().contains("Give Up"));
    }

    void aCustomRangeIsCheckedAndPutInOrder()
    {
        Table table;
        press(Qt::Key_4, Qt::ControlModifier);
        type("20\t5.5\n");
        SEE("Please use a whole number");
        type("-20");
        QVERIFY(!screen().contains("Please use"));
        type("\n");
        SEE("from -20 to 20");
        QCOMPARE(focusName(), "guessBox");
    }

    void aGuessThatWasRuledOutSaysSo_data()
    {
        QTest::addColumn<QString>("keys");
        QTest::addColumn<QString>("said");
        QTest::newRow("new") << "88\n87\n"
                             << "87 is too high. Try a";
        QTest::newRow("beyond") << "88\n90\n"
                                << "You already knew it was below 88.";
        QTest::newRow("repeated") << "5\n50\n5\n"
                                  << "You already knew it was above 5.";
    }

    void aGuessThatWasRuledOutSaysSo()
    {
        QFETCH(QString, keys);
        QFETCH(QString, said);
        Table table;
        type(keys);
        SEE(said);
        QCOMPARE(table.model.round().counts().total, keys.count('\n'));
    }

    void anErrorGoesOnceTheBoxHasAGoodNumber()
    {
        Table table;
        type("\n");
        SEE("Please use a whole number from 1 to 100.");
        press(Qt::Key_Up);
        QVERIFY(!screen().contains("Please use"));
        table.session.start(Rules(Game::Thousand));
        type("9000\n");
        SEE("Error");
        find("numberLine").repaint();
        click("numberLine");
        QVERIFY(!screen().contains("Error"));
    }

    void largeNumbersAreGroupedAsTheLocaleDoes()
    {
        const auto restore = qScopeGuard([] { QLocale::setDefault(QLocale::c()); });
        QLocale::setDefault(QLocale("hi_IN"));
        Table table(always(10), Rules(Range(1, 5'000'000)));
        type("1,00,000\n");
        SEE("1,00,000 is too high");
        SEE("99,999 numbers left");
        type("99999999\n");
        SEE("Error: Above maximum value of 50,00,000");
    }

    void theBannerAndTheCountsArePainted()
    {
        Table table;
        QCOMPARE(inkIn(find("banner"), Tone::High), 0);
        QCOMPARE(inkIn(find("countBars"), Tone::High), 0);
        type("50\n");
        QVERIFY(inkIn(find("banner"), Tone::High) > 1000);
        const int block = inkIn(find("countBars"), Tone::High);
        QVERIFY(block > 15);
        type("40\n30\n");
        QVERIFY(inkIn(find("countBars"), Tone::High) > 2 * block);
        QCOMPARE(inkIn(find("countBars"), Tone::Low), 0);
    }

    void escapeClosesAPageAndThenLeavesFullScreen()
    {
        Table table;
        press(Qt::Key_F11);
        click("learnButton");
        const QPoint back = find("backButton").mapTo(&table.window, QPoint());
        press(Qt::Key_T, Qt::ControlModifier);
        QCOMPARE(find("backButton").mapTo(&table.window, QPoint()), back);
        press(Qt::Key_Escape);
        QVERIFY(table.window.isFullScreen());
        press(Qt::Key_Escape);
        QVERIFY(!table.window.isFullScreen());
    }

    void helpOpensAndCloses()
    {
        Table table;
        press(Qt::Key_F1);
        SEE("HiLo picks a secret number.");
        press(Qt::Key_Escape);
        QCOMPARE(focusName(), "guessBox");
    }

    void enterPressesTheButtonThatHasTheFocus()
    {
        Table table;
        find("giveUpButton").setFocus();
        press(Qt::Key_Return);
        SEE("You gave up.");
    }
};

HILO_TEST(TestMainWindow)
#include "tst_mainwindow.moc"
