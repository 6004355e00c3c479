#include "support/player.h"

#include <QClipboard>
#include <QLineEdit>

using namespace hilo;
using namespace hilo::testing;

class TestCodes : public QObject
{
    Q_OBJECT

private slots:
    void shareShowsCopiesAndPlaysANewRound()
    {
        int secret = 20;
        const Table table([&secret](Range) { return ++secret; }, Rules(Game::Quick));
        press(Qt::Key_S, Qt::ControlModifier | Qt::ShiftModifier);
        click("copyButton");
        const QString text = QGuiApplication::clipboard()->text();
        SEE(text);
        QCOMPARE(std::get<GameCode>(GameCode::parse(text)).secret(), 22);
        click("playButton");
        type("22\n");
        SEE("22 is correct");
    }

    void aMistypedCodeStaysToBeMended()
    {
        const Table table;
        const QString text = GameCode(Rules(Game::Thousand), 777, 1).text();
        press(Qt::Key_O, Qt::ControlModifier);
        type(text.chopped(1) + '\n');
        SEE("That code is mistyped.");
        QCOMPARE(find<QLineEdit>("codeEdit").text(), text.chopped(1));
        type(text.last(1) + "\n777\n");
        SEE("777 is correct");
        SEE("Round from a game code");
        press(Qt::Key_N, Qt::ControlModifier);
        QVERIFY(!screen().contains("Round from a game code"));
    }

    void aCodeAsksBeforeItReplacesARound()
    {
        const Table table;
        type("50\n");
        press(Qt::Key_O, Qt::ControlModifier);
        type(GameCode(Rules(), 77, 1).text() + '\n');
        SEE("Leave this round?");
    }
};

HILO_GUI_TEST_MAIN(TestCodes)
#include "tst_codes.moc"
