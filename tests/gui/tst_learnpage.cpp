#include "support/player.h"

#include <QLineEdit>

using namespace hilo;
using namespace hilo::testing;

namespace {

void replaceText(const QString &name, const QString &keys)
{
    find(name).setFocus();
    press(Qt::Key_A, Qt::ControlModifier);
    type(keys);
}

} // namespace

class TestLearnPage : public QObject
{
    Q_OBJECT

private slots:
    void init()
    {
        m_table = std::make_unique<Table>();
        press(Qt::Key_L, Qt::ControlModifier);
    }

    void cleanup() { m_table.reset(); }

    void theRaceStepsAndPlaysThrough()
    {
        replaceText("secretBox", "25\n");
        SEE("Halving: Guess 1: 50 is too high, 49 numbers left");
        press(Qt::Key_S, Qt::AltModifier);
        SEE("Halving: Found in 2 guesses");
        click("playButton");
        QTRY_VERIFY_WITH_TIMEOUT(screen().contains("Counting up: Found in 25 guesses"), 30'000);
    }

    void aNewSecretStopsTheRaceForTheOld()
    {
        replaceText("secretBox", "25\n\n");
        click("playButton");
        SEE("Halving: Found in 2 guesses");
        replaceText("secretBox", "7");
        SEE("Halving: 100 numbers left");
        QCOMPARE(find("playButton").property("text"), "&Play");
    }

    void aSeedIsReadAsAnyOtherNumber()
    {
        click("generatorButton");
        replaceText("seedEdit", "1,000");
        SEE("Seed 1000.");
    }

    void theRaceSaysWhoWonAndWhetherByLuck()
    {
        replaceText("secretBox", "1\n");
        SEE("“Counting up” wins, by luck: on average it takes 50.50 guesses, and halving 5.80.");
        replaceText("secretBox", "50\n");
        QVERIFY(screen().contains("Halving wins, and needs no luck") || screen().contains("A tie"));
        click("everyButton");
        SEE("of 100 races. At random: Won");
    }

    void theSearchStepsThroughItsCode()
    {
        click("searchButton");
        SEE("int low = 1, high = 100;");
        replaceText("secretBox", "25\n\n\n\n\n\n");
        SEE("high moves down to 49.");
        SEE("low = 1, mid = 50, high = 49");
        find("languageBox").setProperty("currentText", "Python");
        SEE("while low <= high:");
    }

    void aSlipMarksItsSecretsAndAClickStepsThroughOne()
    {
        click("searchButton");
        QCOMPARE(inkIn(find("line"), Tone::Error), 0);
        find("slipBox").setProperty("currentText", "low = mid");
        SEE("of the 100 secrets now fail.");
        QWidget &line = find("line");
        QVERIFY(inkIn(line, Tone::Error) > 100);
        touch(line, {{line.width() - 3, line.height() / 2}});
        QCOMPARE(find("playButton").property("text"), "&Pause");
        for (int step = 0; step < 60 && !screen().contains("for ever"); ++step)
            click("stepButton");
        SEE("it will guess 99 for ever.");
        find("slipBox").setProperty("currentText", "(low + high) / 2");
        SEE("of an even sample of 1000 secrets now fail.");
    }

    void aDrawnSecretIsNotSelected()
    {
        const auto *field = find("secretBox").findChild<QLineEdit *>();
        QVERIFY(!field->text().isEmpty());
        QVERIFY(!field->hasSelectedText());
    }

    void aSecretOutOfRangeIsRefused()
    {
        replaceText("secretBox", "900\n");
        SEE("Error: Above maximum value of 100");
    }

    void theTableGrowsToAMillion()
    {
        SEE("Halving. 1 to 32: 4.22, worst 6; 1 to 100: 5.80, worst 7");
        SEE("1 to 1000000: 500000.50, worst 1000000");
    }

    void aSeedGivesTheSameSecretsAgain()
    {
        click("generatorButton");
        replaceText("seedEdit", "42");
        SEE("Last two digits + 1: 31; Same seed again: ?");
        press(Qt::Key_Return);
        SEE("Last two digits + 1: 64; Same seed again: 64");
        type("x");
        SEE("A seed is a whole number");
    }

    void theHistogramFlattens()
    {
        click("generatorButton");
        SEE("In 10 draws, each number came up from 0 to");
        click("manyButton");
        SEE("In 100000 draws, each number came up from 9");
    }

    void escapeGoesBackToTheRound()
    {
        press(Qt::Key_Escape);
        type("10\n");
        SEE("10 is correct");
    }

private:
    std::unique_ptr<Table> m_table;
};

HILO_GUI_TEST_MAIN(TestLearnPage)
#include "tst_learnpage.moc"
