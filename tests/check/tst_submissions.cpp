#include "check/formats.h"
#include "check/handin/source.h"
#include "check/handin/submissions.h"
#include "support/cases.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>
#include <QTest>

using namespace hilo::check;
using namespace hilo::testing;

namespace {

constexpr auto javaMain =
    "public class Main { public static void main(String[] a) { new Game(); } }";
constexpr auto cMain = "int main(void) { return 0; }";

/// The rows for a folder of these files, each as "path: sources" or "path!" if it has a problem.
QStringList rowsFor(const QMap<QString, QByteArray> &files, const QStringList &teachers = {},
                    const QString &given = "in")
{
    const QTemporaryDir folder;
    for (auto each = files.cbegin(); each != files.cend(); ++each) {
        if (each.key().endsWith('/'))
            QDir().mkpath(folder.filePath(each.key()));
        else
            put(folder.filePath(each.key()), *each);
    }
    QStringList supplied;
    for (const QString &name : teachers)
        supplied << folder.filePath(name);
    const QDir top(folder.path());
    QStringList rows;
    for (const Submission &each : Submissions::find(folder.filePath(given), supplied)) {
        rows << top.relativeFilePath(each.path) + (each.problem.isEmpty() ? ":" : "!");
        for (const QString &source : each.sources)
            rows.last() += ' ' + top.relativeFilePath(source);
    }
    return rows;
}

} // namespace

class TestSubmissions : public QObject
{
    Q_OBJECT

private slots:
    void noStudentDropsOutOfAClass()
    {
        QCOMPARE(rowsFor({{"in/a/src/Main.java", javaMain},
                          {"in/a/src/Game.java", "class Game {}"},
                          {"in/a/out/Main.java", javaMain},
                          {"in/b.py", "input()"},
                          {"in/c.zip", ""},
                          {"in/d/essay.docx", ""},
                          {"in/e/", ""},
                          {"in/f/one.c", cMain},
                          {"in/f/two.c", cMain},
                          {"in/g.js", ""},
                          {"in/__MACOSX/b.py", ""},
                          {"in/.hidden.py", ""}}),
                 (QStringList{"in/a: in/a/src/Main.java in/a/src/Game.java", "in/b.py: in/b.py",
                              "in/c.zip!", "in/d!", "in/e!", "in/f/one.c: in/f/one.c",
                              "in/f/two.c: in/f/two.c", "in/g.js!"}));
    }

    void looseFilesWithOneMainAreOneProgram()
    {
        QCOMPARE(rowsFor({{"in/game.py", "from tools import ask"},
                          {"in/tools.py", ""},
                          {"in/notes.txt", ""}}),
                 QStringList{"in: in/game.py in/tools.py"});
        QCOMPARE(rowsFor({{"in/game.c", cMain}, {"in/dice.c", "// main() is elsewhere"}}),
                 QStringList{"in: in/game.c in/dice.c"});
    }

    void oneStudentsRandomIsNotAnothersModule()
    {
        QCOMPARE(rowsFor({{"in/a.py", "import random"}, {"in/random.py", ""}}),
                 (QStringList{"in/a.py: in/a.py", "in/random.py: in/random.py"}));
    }

    void aFileByItselfBringsTheNeighboursThatItUses()
    {
        QCOMPARE(rowsFor({{"in/Main.java", javaMain},
                          {"in/Game.java", "class Game {}"},
                          {"in/Other.java", "class Other {}"}},
                         {}, "in/Main.java"),
                 QStringList{"in/Main.java: in/Main.java in/Game.java"});
    }

    void theTeachersFilesReplaceTheStudents()
    {
        QCOMPARE(
            rowsFor({{"Main.java", javaMain},
                     {"in/a/Main.java", javaMain},
                     {"in/a/Game.java", "class Game {}"},
                     {"in/b_1.java", "public class Game {}"},
                     {"in/c_2.java", "public class Game {}"}},
                    {"Main.java"}),
            (QStringList{"in/a: Main.java in/a/Game.java", "in/b_1.java: Main.java in/b_1.java",
                         "in/c_2.java: Main.java in/c_2.java"}));
    }

    void aSourceIsReadAsItsMarkSays()
    {
        const QTemporaryDir folder;
        const QString text =
            "package a.b;\r\n/* class X */ public final class Größe { void main() {} }";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            put(folder.filePath("upload-2.java"),
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            const Source source = Source::read(folder.filePath("upload-2.java")).value();
            QCOMPARE(source.properName(), "Größe.java");
            QCOMPARE(source.mainClass(), "a.b.Größe");
        }
    }

    void aNameStaysTextInEveryFormat()
    {
        const Report report{"=cmd,\"x\"\x1b[2J", {{Check::Starts, {Verdict::Fail, "m"}}}};
        QCOMPARE(Formats::csv({report}), "path,starts\r\n\"'=cmd,\"\"x\"\"?[2J\",fail\r\n");
        QVERIFY(!(Formats::plain(report) + Formats::faults(report) + Formats::table({report})
                  + Formats::json({report}))
                     .contains('\x1b'));
    }
};

QTEST_GUILESS_MAIN(TestSubmissions)
#include "tst_submissions.moc"
