// Every program in tests/cases/programs, built and played. HILO_CORPUS picks one of its folders.

#include "check/handin/builder.h"
#include "check/judge/exam.h"
#include "console/checkoptions.h"
#include "support/cases.h"

#include <QDirIterator>
#include <QTest>

using namespace hilo;
using namespace hilo::check;
using namespace hilo::testing;

namespace {

/// Makes a source take its randomness from the clock that HiLo gives each run.
QByteArray seeded(QByteArray source, Language language)
{
    if (language == Language::Python)
        return "import os as _os, random as _random; _random.seed(_os.environ['HILO_CLOCK'])\n"
               + source;
    if (language == Language::Cpp) {
        return "#include <ctime>\nstruct Dice { unsigned operator()() { return std::time(0); } };\n"
               + source.replace("std::random_device", "Dice").replace("random_device", "Dice");
    }
    QByteArray before = source;
    source.replace("new Random()", "Dice.ONE")
        .replace("new java.util.Random()", "Dice.ONE")
        .replace("Math.random()", "Dice.ONE.nextDouble()");
    if (language != Language::Java || source == before)
        return before;
    return source
           + "\nclass Dice { static final java.util.Random ONE = new java.util.Random("
             "Long.parseLong(System.getenv(\"HILO_CLOCK\"))); }\n";
}

/// A real program whose time is counted in runs, so that a busy machine changes nothing.
class Counted : public Program
{
public:
    Counted(Command command, int runs) : m_command(std::move(command)), m_runs(runs) {}

    std::unique_ptr<Run> start() override
    {
        if (m_runs-- == 0)
            throw TimeUp();
        m_command.environment.insert(Builder::clockVariable,
                                     QString::number(m_random({1, 2'000'000'000})));
        return startProcess(m_command, {});
    }

    void awaitNextSecond() override {}

private:
    Command m_command;
    int m_runs;
    JavaRandom m_random{qEnvironmentVariableIntValue("HILO_CORPUS_SEED")};
};

} // namespace

class TestCorpus : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase()
    {
        const QDir corpus(HILO_TESTS_DIR "/cases/programs");
        for (QDirIterator files(corpus.path(), QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            const QString path = files.next();
            put(m_copy.filePath(corpus.relativeFilePath(path)),
                seeded(contentsOf(path), Source::languageOf(path).value_or(Language::Header)));
        }
        QVERIFY(QDir::setCurrent(m_copy.path()));
    }

    void faultsAreFoundAndNoOthers_data()
    {
        QTest::addColumn<QStringList>("row");
        const QList<QStringList> rows = readTable("programs/expected.tsv");
        QVERIFY(rows.size() >= 60);
        for (const QStringList &row : rows) {
            if (row[0].startsWith(qEnvironmentVariable("HILO_CORPUS")))
                QTest::newRow(qPrintable(row[0] + ' ' + row[1])) << row;
        }
    }

    void faultsAreFoundAndNoOthers()
    {
        QFETCH(QStringList, row);
        const auto options = std::get<CheckOptions>(CheckOptions::parse(
            QStringList{"hilo-check", row[0]} + row[1].split(' ', Qt::SkipEmptyParts)));
        const QList<Submission> programs = options.submissions();
        QCOMPARE(programs.size(), 1);

        Builder builder(programs.first(), {});
        const auto built = builder.build();
        Report report;
        if (const auto *command = std::get_if<Command>(&built)) {
            const bool isLong = row[2].contains("range=") || row[2].contains("finds=");
            Counted program(*command, isLong ? 20'000 : row[0].startsWith("java") ? 45 : 120);
            report = examine(program, options.settings);
            report.findings[Check::Starts] = builder.excused(report.findings[Check::Starts]);
        } else {
            report = reportOnStart(std::get<Finding>(built), options.settings);
        }

        QStringList expected = row[2].split(' ');
        for (auto each = report.findings.cbegin(); each != report.findings.cend(); ++each) {
            const QString id = idOf(each.key());
            const QString found = id + '=' + idOf(each->verdict);
            const bool foreseen = expected.removeAll(found) > 0 || row[3].split(' ').contains(id);
            const QString story =
                found + ": " + each->message + '\n' + textOf(each->transcript).right(500);
            QVERIFY2(
                foreseen
                    || (each->verdict != Verdict::Fail && !(' ' + row[2]).contains(' ' + id + '=')),
                qPrintable(story));
            QVERIFY2(!each->transcript.isEmpty()
                         || (each->verdict != Verdict::Fail && each->verdict != Verdict::Warn),
                     qPrintable(story));
        }
        QCOMPARE(expected, QStringList());
    }

    void cleanupTestCase() { QDir::setCurrent(QDir::rootPath()); }

private:
    QTemporaryDir m_copy;
};

QTEST_GUILESS_MAIN(TestCorpus)
#include "tst_corpus.moc"
