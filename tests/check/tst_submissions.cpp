#include "check/feedback.h"
#include "check/formats.h"
#include "check/handin/source.h"
#include "check/handin/submissions.h"
#include "support/cases.h"
#include "support/suite.h"

#include <QDir>
#include <QStringEncoder>
#include <QTemporaryDir>

#ifdef Q_OS_LINUX
#include <fstream>

#include <unistd.h>
#endif

using namespace hilo::check;
using namespace hilo::testing;

namespace {

constexpr auto javaMain =
    "public class Main { public static void main(String[] a) { new Game(); } }";
constexpr auto cMain = "int main(void) { return 0; }";

using Files = QMap<QString, QByteArray>;

void putAll(const QTemporaryDir &folder, const Files &files)
{
    for (auto each = files.cbegin(); each != files.cend(); ++each) {
        if (each.key().endsWith('/'))
            QDir().mkpath(folder.filePath(each.key()));
        else
            put(folder.filePath(each.key()), *each);
    }
}

/// The rows for a folder of these files, each as "path: sources" or "path!" if it has a problem.
QStringList rowsFor(const Files &files, const QStringList &teachers = {},
                    const QString &given = "in")
{
    const QTemporaryDir folder;
    putAll(folder, files);
    QStringList supplied;
    for (const QString &name : teachers)
        supplied << folder.filePath(name);
    const QDir top(folder.path());
    QStringList rows;
    for (const Submission &each : Submissions::find(folder.filePath(given), supplied)) {
        rows << top.relativeFilePath(each.path) + (each.problem.isEmpty() ? ":" : "!");
        for (const File &source : each.sources)
            rows.last() += ' ' + top.relativeFilePath(source.path);
    }
    return rows;
}

/// The same as "student/id: own names", with each file's last character to show whose it is.
QStringList studentsIn(const Files &files, const QString &given = ".")
{
    const QTemporaryDir folder;
    putAll(folder, files);
    QStringList rows;
    for (const Submission &each : Submissions::find(folder.filePath(given), {})) {
        rows << each.student.name + '/' + each.student.id + (each.problem.isEmpty() ? ":" : "!");
        for (const File &file : each.sources + each.data)
            rows.last() += ' ' + file.name + '=' + file.bytes().value_or("").right(1);
    }
    return rows;
}

QByteArray mainOf(char owner)
{
    return javaMain + QByteArray("//") + owner;
}

QByteArray gameOf(char owner)
{
    return QByteArray("public class Game {} //") + owner;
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
                          {"in/g.rb", ""},
                          {"in/__MACOSX/b.py", ""},
                          {"in/.hidden.py", ""}}),
                 (QStringList{"in/a: in/a/src/Main.java in/a/src/Game.java", "in/b.py: in/b.py",
                              "in/c.zip!", "in/d!", "in/e!", "in/f/one.c: in/f/one.c",
                              "in/f/two.c: in/f/two.c", "in/g.rb!"}));
    }

    void aFolderAroundAClassIsNoStudent()
    {
        QCOMPARE(studentsIn({{"export/week 1/al/a.py", "input()#1"},
                             {"export/week 1/bo/a.py", "input()#2"}}),
                 (QStringList{"al/: a.py=1", "bo/: a.py=2"}));
        QCOMPARE(studentsIn({{"al/lab/a.py", "1"}}), QStringList{"al/: a.py=1"});
        QCOMPARE(
            studentsIn({{"al/ui/Main.java", mainOf('a')}, {"al/model/Game.java", gameOf('a')}}),
            QStringList{"al/: Main.java=a Game.java=a"});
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

    void canvasKeepsEachStudentsFilesApart()
    {
        const Files files{{"doe_101_9001_Main-1.java", mainOf('a')},
                          {"doe_101_9002_Game.java", gameOf('a')},
                          {"doe_101_9003_hilo.iml", ""},
                          {"doe_LATE_102_9004_Main.java", mainOf('b')},
                          {"doe_LATE_102_9005_Game-2.java", gameOf('b')},
                          {"poe_jo_103_9006_Main.java", mainOf('c')},
                          {"roe_104_9007_guess.zip", ""},
                          {"soe_105_9008_my_game.py", "import dice; open('top.txt') #d"},
                          {"soe_105_9009_dice-1.py", "#d"},
                          {"soe_105_9010_top.txt", "d"},
                          {"toe_106_text.html", ""}};
        QCOMPARE(
            studentsIn(files),
            (QStringList{"doe/101: Main.java=a Game.java=a", "doe/102: Main.java=b Game.java=b",
                         "poe_jo/103: Main.java=c", "roe/104!",
                         "soe/105: my_game.py=d dice.py=d top.txt=d", "toe/106!"}));
        QCOMPARE(studentsIn(files, "doe_LATE_102_9004_Main.java"),
                 QStringList{"doe/102: Main.java=b Game.java=b"});
        QCOMPARE(studentsIn(files, "poe_jo_103_9006_Main.java"),
                 QStringList{"poe_jo/103: Main.java=c"});
    }

    void moodleMakesOneRowForEachStudent()
    {
        QCOMPARE(studentsIn({{"all/Al Doe_55_assignsubmission_file/Main.java", mainOf('a')},
                             {"all/Al Doe_55_assignsubmission_onlinetext/onlinetext.html", ""},
                             {"all/Al Doe_56_assignsubmission_file_Main.java", mainOf('b')},
                             {"all/Al Doe_56_assignsubmission_file_Game.java", gameOf('b')},
                             {"all/Bo_57_assignsubmission_onlinetext_/onlinetext.html", ""}}),
                 (QStringList{"Al Doe/55: Main.java=a", "Al Doe/56: Main.java=b Game.java=b",
                              "Bo/57!"}));
    }

    void formsNamesStudentsWithoutAnId()
    {
        QCOMPARE(studentsIn({{"Main - Al Doe.java", mainOf('a')},
                             {"Game - Al Doe.java", gameOf('a')},
                             {"Main - Bo Roe.java", mainOf('b')},
                             {"Main - Bo Roe(1).java", mainOf('c')},
                             {"Game - Bo Roe.java", gameOf('c')},
                             {"guess - Cy Poe.py", "#d"},
                             {"guess - Cy Poe (1).py", "#e"}}),
                 (QStringList{"Al Doe/: Main.java=a Game.java=a", "Bo Roe/!", "Bo Roe/!",
                              "Cy Poe/: guess.py=e", "Cy Poe/: guess.py=d"}));
    }

    void eachLayoutKeepsItsStudentsApart_data()
    {
        QTest::addColumn<QStringList>("row");
        for (const QStringList &row : readTable("handins/layouts.tsv"))
            QTest::newRow(qPrintable(row[0])) << row.sliced(1);
    }

    void eachLayoutKeepsItsStudentsApart()
    {
        QFETCH(QStringList, row);
        Files files;
        for (const auto &[pattern, owner] : {std::pair(row[0], 'a'), std::pair(row[1], 'b')}) {
            files[pattern.arg("Main.java")] = mainOf(owner);
            files[pattern.arg("Game.java")] = gameOf(owner);
        }
        QCOMPARE(studentsIn(files), (QStringList{row[2] + ": Main.java=a Game.java=a",
                                                 row[3] + ": Main.java=b Game.java=b"}));
    }

    void aTitleIsNotTakenForAName()
    {
        QCOMPARE(studentsIn({{"Al Doe - Guessing Game.py", "#a"},
                             {"Bo Roe - Zahlen Raten.py", "#b"},
                             {"Cy Poe - Zahlen Raten.py", "#c"}}),
                 (QStringList{"Al Doe/: Guessing Game.py=a",
                              "Bo Roe - Zahlen Raten.py/: Bo Roe - Zahlen Raten.py=b",
                              "Cy Poe - Zahlen Raten.py/: Cy Poe - Zahlen Raten.py=c"}));
    }

    void otherNamesAreTheStudentsOwn()
    {
        QCOMPARE(
            studentsIn(
                {{"al/guess_1_100_final.py", "#a"}, {"game - Copy.py", "#b"}, {"hilo-2.py", "#c"}}),
            (QStringList{"al/: guess_1_100_final.py=a", "game - Copy.py/: game - Copy.py=b",
                         "hilo-2.py/: hilo-2.py=c"}));
    }

    void aFileOfUnknownOwnerIsNotBuiltWithAnyone()
    {
        const Files loose{{"a_Main.java", mainOf('a')},
                          {"a_Game.java", gameOf('a')},
                          {"b_Main.java", mainOf('b')}};
        QCOMPARE(studentsIn(loose), (QStringList{"a_Main.java/!", "b_Main.java/!"}));
        QCOMPARE(studentsIn(loose, "b_Main.java"), QStringList{"b_Main.java/!"});
        QCOMPARE(studentsIn({{"all/a/Main.java", mainOf('a')},
                             {"all/a/Game.java", gameOf('a')},
                             {"all/b/Main.java", mainOf('b')}}),
                 (QStringList{"a/: Main.java=a Game.java=a", "b/: Main.java=b"}));
    }

    void aClassmatesClassIsNotOnesOwnVariable()
    {
        QCOMPARE(studentsIn({{"A.java", "class A { void main() { int Guess; new Random(); } } //a"},
                             {"Guess.java", "class Guess { void main() {} } //b"},
                             {"Random.java", "class Random { void main() {} } //c"}}),
                 (QStringList{"A.java/: A.java=a", "Guess.java/: Guess.java=b",
                              "Random.java/: Random.java=c"}));
    }

#ifdef Q_OS_LINUX
    void aNameThatIsNotUtf8KeepsItsStudent()
    {
        const QTemporaryDir folder;
        const std::filesystem::path top = File::at(folder.path()).location;
        std::filesystem::create_directory(top / "M\xFCller");
        for (const char *name : {"M\xFCller/r\xE4t.py", "M\xF6ller.py"})
            std::ofstream(top / name) << "input()";
        QStringList found;
        for (const Submission &row : Submissions::find(folder.path(), {}))
            found << row.student.name + ' ' + row.sources.value(0).bytes().value_or("");
        std::filesystem::remove_all(top); // Which Qt cannot.
        QCOMPARE(found, (QStringList{"Möller.py input()", "Müller input()"}));
    }

    void aFolderThatCannotBeReadSaysSo()
    {
        const QTemporaryDir folder;
        putAll(folder, {{"al/guess.py", ""}});
        std::filesystem::permissions(File::at(folder.path()).location, std::filesystem::perms::all);
        QFile::setPermissions(folder.filePath("al"), {});
        // Root can read anything.
        constexpr uid_t nobody = 65534;
        const bool wasRoot = geteuid() == 0 && seteuid(nobody) == 0;
        const QList<Submission> rows =
            Submissions::find(folder.path(), {}) + Submissions::find(folder.filePath("al"), {});
        QVERIFY(!wasRoot || seteuid(0) == 0);
        QFile::setPermissions(folder.filePath("al"), QFile::permissions(folder.path()));
        QCOMPARE(rows.size(), 2);
        for (const Submission &row : rows)
            QCOMPARE(row.student.name + ": " + row.problem, "al: This folder cannot be read.");
    }
#endif

    void aSourceIsReadAsItsMarkSays()
    {
        const QTemporaryDir folder;
        const QString text =
            "package a.b;\r\n/* class X */ public final class Größe { void main() {} }";
        for (const auto encoding :
             {QStringConverter::Utf8, QStringConverter::Utf16LE, QStringConverter::Utf16BE}) {
            put(folder.filePath("upload-2.java"),
                QStringEncoder(encoding, QStringConverter::Flag::WriteBom)(text));
            const Source source = Source::read(File::at(folder.filePath("upload-2.java"))).value();
            QCOMPARE(source.properName, "Größe.java");
        }
    }

    void eachStudentGetsOnePage()
    {
        const auto programOf = [](const Student &student) {
            return Report{.path = "a.py", .student = student};
        };
        QCOMPARE(Feedback::pages({programOf({"Al", "1"}), programOf({"Al", "1"}),
                                  programOf({"Al", {}, "x"}), programOf({"AL", {}, "y"}),
                                  programOf({"nul"})})
                     .keys(),
                 (QStringList{"AL-2.html", "Al (1).html", "Al.html", "_nul.html"}));
    }

    void aNameStaysTextInEveryFormat()
    {
        const Report report{.path = "=cmd,\"x\"\x1b[2J",
                            .findings = {{Check::Starts, {Verdict::Fail, "+m"}}},
                            .student = {"@a\x1b/..", "1"}};
        QCOMPARE(Formats::csv({report}).split('\n')[1],
                 "\"'=cmd,\"\"x\"\"?[2J\",fail,'@a?/..,1,0,1,,'+m\r");
        QCOMPARE(Feedback::pages({report}).keys(), QStringList{"@a__.. (1).html"});
        QVERIFY(!(Formats::plain(report) + Formats::faults(report) + Formats::table({report})
                  + Formats::json({report}))
                     .contains('\x1b'));
    }
};

HILO_TEST(TestSubmissions)
#include "tst_submissions.moc"
