#include "gui/play/movemodel.h"
#include "support/player.h"

#include <QAbstractItemModelTester>
#include <QListView>
#include <QScrollBar>
#include <QSignalSpy>

using namespace hilo;
using namespace hilo::testing;

namespace {

QStringList rows()
{
    const QAbstractItemModel *model = find<QListView>("moveList").model();
    QStringList texts;
    for (int row = 0; row < model->rowCount(); ++row)
        texts << model->index(row, 0).data(Qt::AccessibleTextRole).toString();
    return texts;
}

} // namespace

class TestReviewCard : public QObject
{
    Q_OBJECT

private slots:
    void itPraisesFirstAndThenTeaches()
    {
        Table table;
        type("50\n60\n");
        QVERIFY(!screen().contains("par"));
        type("10\n");
        SEE("Well done: you made 1 good choice! Luck helped you too. Next time, try the middle");
        SEE("Best play takes 5.8. Choices added 1.3. Luck saved 4.1");
        SEE("3 guesses = 5.80 par + 1.29 choices - 4.09 luck");
        QCOMPARE(rows(), (QStringList{"50 is too high: best, 49 of 100 left",
                                      "60 is too high: wasted, 49 of 49 left. Best: 18 to 32",
                                      "10 is correct: found. Best: 18 to 32"}));
    }

    void aRoundGivenUpHasRowsOnly()
    {
        Table table;
        type("90\n");
        press(Qt::Key_G, Qt::ControlModifier);
        QCOMPARE(rows(), QStringList{"90 is too high: weak, 89 of 100 left. Best: 37 to 64"});
        QVERIFY(!screen().contains("par"));
    }

    void theDodgerLeavesNoLuckToBlame()
    {
        Table table;
        click("dodgerButton");
        type("36\n68\n84\n92\n96\n98\n99\n100\n");
        SEE("8 guesses = 7.00 par + 1.00 choices + 0.00 luck");
        SEE("catches the dodger in 7 guesses.");
        QCOMPARE(rows().filter("weak"),
                 QStringList{"36 is too low: weak, 64 of 100 left. Best: 37 to 64"});
    }

    void aNewBestIsAnnounced()
    {
        Table table;
        put(table.store.finishedFolder() + "/a.json", encode(finishedRound({50, 25, 10})));
        type("50\n10\n");
        SEE("A new best!");
    }

    void choosingARowPutsTheLineBack()
    {
        Table table;
        type("50\n3\n10\n");
        auto &list = find<QListView>("moveList");
        touch(*list.viewport(), {list.visualRect(list.model()->index(1, 0)).center()});
        SEE("Before guess 2: 49 numbers left: 1 to 49. 3 is too low. Best: 18 to 32");
        list.setFocus();
        press(Qt::Key_Up);
        SEE("Before guess 1: 100 numbers left");
    }

    void theSuggestionLeadsWhereItSays()
    {
        Table table;
        type("10\n");
        SEE("Lucky! Now try the dodger");
        click("suggestionButton");
        SEE("Catch the dodger!");
    }

    void tenGuessesAndTheSummaryFitAProjector()
    {
        Table table(always(1), Rules(Game::Thousand));
        table.window.resize(1366, 768);
        table.session.perform(Act::Advice);
        type("500\n250\n125\n300\n62\n31\n15\n7\n3\n1\n");
        SEE("No record");
        QCOMPARE(rows().size(), 10);
        QCOMPARE(find<QListView>("moveList").verticalScrollBar()->maximum(), 0);
        QCOMPARE(find("luck").height(), find("luck").sizeHint().height());
    }

    void theModelInsertsAndRemovesRowsAndNeverResets()
    {
        MoveModel model;
        const QAbstractItemModelTester tester(&model);
        const QSignalSpy resets(&model, &MoveModel::modelReset);
        const QSignalSpy inserts(&model, &MoveModel::rowsInserted);
        for (const QList<int> &guesses :
             QList<QList<int>>{{50}, {50, 25}, {50, 25, 10}, {50}, {}}) {
            model.setRound(*replay({Rules(), 10}, guesses), Opponent::Secret);
            QCOMPARE(model.rowCount(), guesses.size());
            QVERIFY(!model.data({}, Qt::DisplayRole).isValid());
        }
        QCOMPARE(inserts.size(), 3);
        QCOMPARE(resets.size(), 0);
    }
};

HILO_GUI_TEST_MAIN(TestReviewCard)
#include "tst_reviewcard.moc"
