// The checks against make-believe programs, over many seeds, with no process.

#include "check/judge/exam.h"
#include "check/talk/direction.h"
#include "check/talk/questions.h"
#include "check/talk/words.h"

#include <QTest>

using namespace hilo;
using namespace hilo::check;

namespace {

/// How a make-believe program behaves. Its words are of no language that HiLo knows.
struct Habits
{
    Range secrets{1, 10};
    int tries = 1000;
    bool again = false;
    bool clocked = false; ///< Twenty runs in a row share a seed.
    int miscount = 0;
};

class Pretended : public Run
{
public:
    Pretended(const Habits &habits, JavaRandom random) : m_habits(habits), m_random(random) {}

    Output read() override { return m_next; }

    void write(const QString &line) override
    {
        if (std::exchange(m_asking, false)) {
            m_secret = m_random(m_habits.secrets);
            m_count = 0;
            m_next = line == "1" ? Output{"Mipo: "} : Output{"", State::Exited};
            return;
        }
        const int guess = line.toInt();
        m_next.text = guess < m_secret ? "Tavi lun.\n" : "Tavi kor.\n";
        if (++m_count < m_habits.tries && guess != m_secret) {
            m_next.text += "Mipo: ";
            return;
        }
        m_next.text = guess == m_secret
                          ? QString("Sela! %1 tries.\n").arg(m_count + m_habits.miscount)
                          : m_next.text + QString("Nuro %1.\n").arg(m_secret);
        m_asking = m_habits.again;
        m_next.text += m_asking ? "Oda mek: " : "";
        m_next.state = m_asking ? State::Waiting : State::Exited;
    }

private:
    Habits m_habits;
    JavaRandom m_random;
    int m_secret = m_random(m_habits.secrets);
    int m_count = 0;
    bool m_asking = false;
    Output m_next{"Mipo: "};
};

class Pretence : public Program
{
public:
    Pretence(const Habits &habits, int seed) : m_habits(habits), m_seeds(seed) {}

    std::unique_ptr<Run> start() override
    {
        if (!m_habits.clocked || m_runs++ % 20 == 0)
            m_seed = m_seeds(Range::widest());
        return std::make_unique<Pretended>(m_habits, JavaRandom(m_seed));
    }

    void awaitNextSecond() override
    {
        m_runs = 0;
        if (++m_seconds > 30)
            throw TimeUp();
    }

private:
    Habits m_habits;
    JavaRandom m_seeds;
    int m_seed = 0;
    int m_runs = 0;
    int m_seconds = 0;
};

Report examined(const Habits &habits, Range range, int seed)
{
    Pretence program(habits, seed);
    Settings settings;
    settings.rules = Rules(range);
    return examine(program, settings);
}

} // namespace

class TestExam : public QObject
{
    Q_OBJECT

private slots:
    void aCorrectProgramIsNeverAccused()
    {
        int played = 0;
        int total = 0;
        for (const int size : {1, 2, 3, 5, 10, 20}) {
            for (const int tries : {1, 2, 3, 5, 1000}) {
                for (int seed = 0; seed < 12; ++seed) {
                    const Range range(1, size);
                    const Report report =
                        examined({range, tries, seed % 2 == 0, seed % 3 == 0}, range, seed);
                    for (const Finding &finding : report.findings) {
                        QVERIFY2(finding.verdict != Verdict::Fail,
                                 qPrintable(QString("%1 %2 %3 ").arg(size).arg(tries).arg(seed)
                                            + finding.message + textOf(finding.transcript)));
                    }
                    total += size >= 10 && tries >= 3 ? 1 : 0;
                    played += size >= 10 && tries >= 3 && report.wasPlayed() ? 1 : 0;
                }
            }
        }
        QVERIFY2(played >= total * 9 / 10, qPrintable(QString::number(played)));
    }

    void aRangeThatIsOffByOneIsFoundAtEitherEnd()
    {
        for (const Range secrets : {Range(0, 20), Range(1, 21), Range(2, 20), Range(1, 19)}) {
            for (int seed = 0; seed < 8; ++seed) {
                const Report report =
                    examined({secrets, seed < 4 ? 1000 : 4, seed % 2 == 0}, {1, 20}, seed);
                QVERIFY2(report.findings[Check::Range].verdict == Verdict::Fail,
                         qPrintable(QString::number(seed) + report.findings[Check::Range].message));
            }
        }
    }

    void theRangeTakesTheRoundsThatItsOddsNeed()
    {
        QCOMPARE(examined({{1, 100}}, {1, 100}, 1).rounds, 475);
        QCOMPARE(examined({{1, 99}}, {1, 100}, 1).rounds, 1000);
    }

    void runsWithinASecondCountOnce()
    {
        const Report report = examined({.secrets = {1, 100}, .clocked = true}, {1, 100}, 1);
        QCOMPARE(report.findings[Check::Varies].verdict, Verdict::Pass);
        QCOMPARE(report.findings[Check::Range].verdict, Verdict::Unsure);
        QVERIFY(report.rounds <= 30);
    }

    void aCountThatIsOffByOneIsFound()
    {
        for (const int miscount : {-1, 1})
            QCOMPARE(examined({.secrets = {1, 20}, .miscount = miscount}, {1, 20}, 1)
                         .findings[Check::Count]
                         .verdict,
                     Verdict::Fail);
    }

    void onlyWordsWithOneReadingAreCertain_data()
    {
        QTest::addColumn<QString>("reading");
        const QMap<QString, QStringList> sentences{
            {"low",
             {"Too low!", "Your guess #3 was low", "The number is bigger", "Higher number please!",
              "your guess was wrong try higher", "Your guess is smaller than my number", "Zu klein",
              "Die gesuchte Zahl ist größer"}},
            {"high",
             {"Guess a little lower", "The number you entered is bigger", "Versuch es niedriger",
              "way to high"}},
            {"open",
             {"Higher!", "lower", "Number is greater", "Your number is higher",
              "The guessed number is lower", "Not too high", "Too high? Nope",
              "My number is too high", "Guess low", "Don't give up"}}};
        for (auto each = sentences.cbegin(); each != sentences.cend(); ++each) {
            for (const QString &sentence : *each)
                QTest::newRow(qPrintable(sentence)) << each.key();
        }
    }

    void onlyWordsWithOneReadingAreCertain()
    {
        QFETCH(QString, reading);
        const auto wording =
            directionOf(clausesOf(QTest::currentDataTag()).first()).value_or(check::Wording());
        QCOMPARE(wording.trust != check::Wording::Trust::Certain ? "open"
                 : wording.hint == Hint::TooLow                  ? "low"
                                                                 : "high",
                 reading);
    }

    void rangesAreReadFromWords()
    {
        QCOMPARE(rangesIn("Lab 3, 2023-2024\nGuess a number between 1 and 1,000."),
                 QList{Range(1, 1000)});
        QCOMPARE(rangesIn("Zahl von -20 bis 20"), QList{Range(-20, 20)});
        QCOMPARE(rangesIn("Your turn (1-100): you have 5 to 7 tries"), QList{Range(1, 100)});
        QVERIFY(rangesIn("Version 1.5. Guess!").isEmpty());
    }

    void theAnswersToAQuestionAreFound()
    {
        const auto answers = [](const QString &text) {
            const Choices choices = choicesIn(text).value_or(Choices());
            return choices.yes + choices.no;
        };
        QCOMPARE(answers("Again? (Y/N)"), "YN");
        QCOMPARE(answers("Found 7 in 3 tries. Nochmal? ja/nein"), "janein");
        QCOMPARE(answers("Press 1 to play again or 0 to quit"), "10");
        QCOMPARE(answers("1. New game\n2. Exit\nChoice:"), "12");
        QCOMPARE(answers("No, try again:"), "");
    }
};

QTEST_GUILESS_MAIN(TestExam)
#include "tst_exam.moc"
