#include "support/player.h"

#include <QLineEdit>

using namespace hilo;
using namespace hilo::testing;

class TestStatisticsPage : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void anEmptyHistorySaysSo()
    {
        const Table table;
        press(Qt::Key_T, Qt::ControlModifier);
        SEE("No wins yet.");
        SEE("Best: none yet");
        QVERIFY(!find("clearButton").isEnabled());
        press(Qt::Key_Escape);
        QCOMPARE(focusName(), "guessBox");
    }

    void showsTheCurrentGameAndTheOthers()
    {
        const Table table;
        put(table.keeper.store().finishedFolder() + "/a.json",
            encode(finishedRound({10}, Rules(), Origin::Seed)));
        type("50\n25\n10\n");
        press(Qt::Key_T, Qt::ControlModifier);
        SEE("Played: 2. Won: 2. Given up: 0. Best: 3. Mean: 2.00. Par: 5.80");
        SEE("Halving needs at most 7. 1: 1 time, 3: 1 time");
        SEE("1 round had a hint, a seed or a known code");
        press(Qt::Key_Down);
        SEE("Par: 8.99");
    }

    void clearingAsksFirst()
    {
        const Table table;
        type("10\n");
        press(Qt::Key_T, Qt::ControlModifier);
        SEE("Played: 1");
        click("clearButton");
        SEE("Clear the statistics?");
        press(Qt::Key_Return);
        QCOMPARE(table.keeper.store().history().rounds.size(), 1);
        click("clearButton");
        press(Qt::Key_C, Qt::AltModifier);
        SEE("Played: 0");
    }

    void exportsCsv()
    {
        const Table table;
        type("10\n");
        press(Qt::Key_T, Qt::ControlModifier);
        SEE("Played: 1");
        click("exportButton");
        find<QLineEdit>("fileNameEdit").setText(table.folder.filePath("out"));
        press(Qt::Key_Return);
        SEE("Saved as out.csv.");
        QVERIFY(contentsOf(table.folder.filePath("out.csv")).contains(",1,100,won,1,"));
    }

    void aDamagedFileIsMentionedOnce()
    {
        const Table table;
        put(table.keeper.store().finishedFolder() + "/a.json", "");
        press(Qt::Key_T, Qt::ControlModifier);
        SEE("1 saved round could not be read");
        click("dismissButton");
        press(Qt::Key_T, Qt::ControlModifier);
        QTRY_VERIFY(!screen().contains("Reading"));
        QVERIFY(!screen().contains("could not be read"));
    }

    void theGamePlaysOnWhenItCannotBeSaved()
    {
        const Table table;
        put(table.keeper.store().unfinishedFolder(), "in the way");
        type("50\n25\n");
        SEE("25 is too high");
        QCOMPARE(screen().count("not being saved"), 1);
        click("dismissButton");
        type("10\n");
        SEE("10 is correct");
        QVERIFY(!screen().contains("not being saved"));
    }
};

HILO_GUI_TEST_MAIN(TestStatisticsPage)
#include "tst_statisticspage.moc"
