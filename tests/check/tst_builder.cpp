// Building with the real tools, and whose fault it is when that fails.

#include "check/checker.h"
#include "support/cases.h"
#include "support/suite.h"

using namespace hilo::check;
using namespace hilo::testing;

namespace {

using Files = QMap<QString, QByteArray>;

/// A hand-in that is built: the first of some files by name, given alone.
class Trial
{
public:
    explicit Trial(const Files &files)
        : m_program(buildProgram(submit(files), {.seconds = Settings::maxSeconds}))
    {}

    [[nodiscard]] const Program &program() const { return *m_program; }
    [[nodiscard]] QString excuseFor(const QString &output) const
    {
        return m_program->excuseFor(output).value_or(Finding()).message;
    }
    [[nodiscard]] Finding obstacle() const
    {
        return m_program->notes().obstacle.value_or(Finding());
    }

    /// All that it prints when `lines` are typed, with a bar for each, and how it ends.
    [[nodiscard]] Output play(const QStringList &lines = {}) const
    {
        if (m_program->notes().obstacle)
            return {obstacle().message + textOf(obstacle().transcript), State::Crashed};
        const auto run = m_program->start({});
        Output output = run->read();
        for (const QString &line : lines) {
            run->write(line);
            const QString before = output.text + '|';
            output = run->read();
            output.text.prepend(before);
        }
        return output;
    }

private:
    [[nodiscard]] Submission submit(const Files &files) const
    {
        for (auto each = files.begin(); each != files.end(); ++each)
            put(m_folder.filePath(each.key()), *each);
        return Submissions::find(m_folder.filePath(files.firstKey()), {}).first();
    }

    QTemporaryDir m_folder;
    std::unique_ptr<Program> m_program;
};

/// A stand-in for a tool, alone on PATH, that has a version and gives one complaint.
class FakeTool
{
public:
    FakeTool(const QString &name, const QByteArray &version, const QByteArray &complaint)
    {
        put(m_folder.filePath(name), "#!/bin/sh\ncase $1 in *-version) echo tool " + version
                                         + ";; *) printf '%s\\n' \"" + complaint
                                         + "\"; exit 1;; esac\n");
        QFile::setPermissions(m_folder.filePath(name), QFile::ReadOwner | QFile::ExeOwner);
        qputenv("PATH", QFile::encodeName(m_folder.path()));
    }
    ~FakeTool() { qputenv("PATH", m_path); }
    Q_DISABLE_COPY_MOVE(FakeTool)

private:
    QByteArray m_path = qgetenv("PATH");
    QTemporaryDir m_folder;
};

/// The files of a row in a table: names and texts in turn. ¶ is a line end, and §E4 that byte.
Files filesOf(const QStringList &cells)
{
    Files files;
    for (qsizetype at = 0; at + 1 < cells.size(); at += 2)
        files[cells[at]] = QByteArray::fromPercentEncoding(
            cells[at + 1].toUtf8().replace('%', "%25").replace("¶", "\n").replace("§", "%"));
    return files;
}

void addRows(const QString &table)
{
    QTest::addColumn<QStringList>("row");
    for (const QStringList &row : readTable("handins/" + table))
        QTest::newRow(qPrintable(row[0])) << row.sliced(1);
}

} // namespace

class TestBuilder : public QObject
{
    Q_OBJECT

private slots:
    void itRunsAsItDidForItsAuthor_data() { addRows("runs.tsv"); }
    void itRunsAsItDidForItsAuthor()
    {
        QFETCH(QStringList, row);
        const Output output =
            Trial(filesOf(row.sliced(2))).play(row[0].split(' ', Qt::SkipEmptyParts));
        QCOMPARE(output.text.simplified(), row[1]);
        QCOMPARE(output.state, State::Exited);
    }

    void onlyWhatIsNotTheStudentsIsExcused_data() { addRows("excuses.tsv"); }
    void onlyWhatIsNotTheStudentsIsExcused()
    {
        QFETCH(QStringList, row);
        const Trial trial(filesOf(row.sliced(1)));
        const Finding obstacle = trial.obstacle();
        const QString output = trial.play().text;
        const QString excuse = obstacle.isFault()           ? QString()
                               : obstacle.message.isEmpty() ? trial.excuseFor(output)
                                                            : obstacle.message;
        QVERIFY2(row[0] == "-" ? excuse.isEmpty() : excuse.contains(row[0]),
                 qPrintable(excuse + '\n' + output));
    }

    void newerCodeIsExcusedOnlyByAnOlderTool_data() { addRows("newer.tsv"); }
    void newerCodeIsExcusedOnlyByAnOlderTool()
    {
        QFETCH(QStringList, row);
        const auto obstacleUnder = [&row](const QString &version) {
            const FakeTool tool(row[0], version.toUtf8(), row[3].toUtf8().replace("¶", "\n"));
            return Trial(filesOf(row.sliced(4))).obstacle();
        };
        const Finding old = obstacleUnder(row[1]);
        QVERIFY(!old.isFault());
        QVERIFY2(
            old.message.contains(row[2] + " or later. This machine has " + row[0] + ' ' + row[1]),
            qPrintable(old.message));
        QVERIFY(!obstacleUnder(row[2]).message.contains("or later"));
    }

    void aMainWithoutArgumentsRunsOrIsExcused()
    {
        const Trial trial({{"A.java", "class A { static void main() { System.out.print(1); } }"}});
        const QString output = trial.play().text;
        QVERIFY(output == "1" || trial.excuseFor(output).contains("Java 25"));
    }

    void theFirstErrorHasItsPlace_data() { addRows("errors.tsv"); }
    void theFirstErrorHasItsPlace()
    {
        QFETCH(QStringList, row);
        const Finding obstacle = Trial(filesOf(row.sliced(1))).obstacle();
        const QString transcript = textOf(obstacle.transcript);
        QVERIFY2(obstacle.isFault(), qPrintable(obstacle.message + transcript));
        const Place place = obstacle.place.value_or(Place());
        QCOMPARE(QString("%1:%2 %3").arg(place.file).arg(place.line).arg(place.text), row[0]);
        QVERIFY(transcript.section('\n', 0, 0).contains(':' + QString::number(place.line)));
    }

    void aFullFolderIsNotTheStudents()
    {
        const FakeTool tool("gcc", "12.2", "a.c:3:1: fatal error: a.s: No space left on device");
        const Finding obstacle = Trial({{"a.c", "int main() {}"}}).obstacle();
        QVERIFY(!obstacle.isFault());
        QVERIFY(obstacle.message.contains("is full"));
    }

    void aFileThatGrowsTooLargeIsNamed_data() { addRows("large.tsv"); }
    void aFileThatGrowsTooLargeIsNamed()
    {
        QFETCH(QStringList, row);
        QCOMPARE(Trial(filesOf(row)).play({"go"}).state, State::FillsDisk);
    }

    void aCauseIsNamedOnlyWhereTheSourceShowsIt_data() { addRows("causes.tsv"); }
    void aCauseIsNamedOnlyWhereTheSourceShowsIt()
    {
        QFETCH(QStringList, row);
        const FakeTool noCompiler("none", {}, {});
        const QString cause =
            Trial(filesOf(row.sliced(2)))
                .program()
                .causeOf(row[0] == "skipped" ? Symptom::AnswerSkipped : Symptom::AnswerIgnored, {});
        QVERIFY2(row[1] == "-" ? cause.isEmpty() : cause.startsWith(row[1]), qPrintable(cause));
    }
};

HILO_TEST(TestBuilder)
#include "tst_builder.moc"
