#include "support/player.h"

#include <QAbstractItemModelTester>
#include <QDropEvent>
#include <QLineEdit>
#include <QMimeData>
#include <QPlainTextEdit>
#include <QTableView>

using namespace hilo;
using namespace hilo::testing;

class TestCheckPage : public QObject
{
    Q_OBJECT

private slots:
    void initTestCase() { QCoreApplication::setAttribute(Qt::AA_DontUseNativeDialogs); }

    void init()
    {
        m_table = std::make_unique<Table>();
        press(Qt::Key_K, Qt::ControlModifier);
    }

    void cleanup() { m_table.reset(); }

    void aMissingPathIsExplained()
    {
        type("\n");
        SEE("Choose a file or a folder first.");
        type("/no/such\n");
        SEE("There is no file or folder /no/such.");
    }

    void aDroppedFolderIsCheckedAfterAWarningAndExported()
    {
        put(path("class/b.zip"), "");
        put(path("class/essay.docx"), "");
        QMimeData files;
        files.setUrls({QUrl::fromLocalFile(path("class"))});
        QWidget *page = find("backButton").parentWidget();
        QT_WARNING_PUSH
        QT_WARNING_DISABLE_DEPRECATED // Newer Qt wants a QPointF, which 6.4 does not take.
            QDragEnterEvent enter(QPoint(5, 5), Qt::CopyAction, &files, Qt::LeftButton, {});
        QT_WARNING_POP
        QDropEvent drop({5, 5}, Qt::CopyAction, &files, Qt::LeftButton, {});
        QCoreApplication::sendEvent(page, &enter);
        QCoreApplication::sendEvent(page, &drop);
        press(Qt::Key_Return);
        SEE("They run with your rights");
        press(Qt::Key_R, Qt::AltModifier);
        SEE("2 programs checked, 0 with a fault.");
        SEE("Starts: This is an archive: unpack it first.");

        const QAbstractItemModelTester tester(find<QTableView>("results").model());
        SEE("Check Again");
        click("checkButton"); // No second warning.
        QTRY_VERIFY(find("exportButton").isEnabled());
        click("exportButton");
        find<QLineEdit>("fileNameEdit").setText(path("out"));
        press(Qt::Key_Return);
        SEE("Saved as out.csv.");
        QCOMPARE(contentsOf(path("out.csv")).count('\n'), 3);
    }

#ifdef Q_OS_LINUX
    void aCellShowsItsSentenceTranscriptAndPicture()
    {
        // Its secrets come in turn, from a file in its temporary folder: 0, 1, 2 and so on.
        put(path("a.py"),
            "import os\nopen('n', 'a').write('.')\nn = os.path.getsize('n') * 7 % 11\n"
            "while (g := int(input('<b>Guess 1 to 10: '))) != n: print('too low' if g < n else "
            "'too high')\nprint('Correct')");
        run("a.py");
        QTRY_VERIFY_WITH_TIMEOUT(screen().contains("1 program checked, 1 with a fault."), 60'000);
        SEE("Range: The secret was below 1");
        SEE("Secrets that were seen: 0 to");
        QVERIFY(find<QPlainTextEdit>("transcript")
                    .toPlainText()
                    .contains("<b>Guess 1 to 10: [0]\nCorrect"));
        find("results").setFocus();
        press(Qt::Key_Right);
        SEE("Starts: It starts and asks for a guess.");
    }

    void aGuessersSearchIsDrawn()
    {
        put(path("a.c"), readCase("programs/guessers/misses_the_top.c"));
        find("roleBox").setProperty("currentText", "The program guesses");
        run("a.c");
        QTRY_VERIFY_WITH_TIMEOUT(screen().contains("1 program checked"), 60'000);
        SEE("Finds: It misses the secret 100");
        SEE("Tried: 100. Over the bound of 7: 0. Missed: 1.");
        QVERIFY(inkIn(find("plot"), Tone::Error) > 20);
    }

    void cancelEndsTheProgram()
    {
        put(path("a.py"), ("import os\nprint(os.getpid(), file=open('" + path("pid")
                           + "', 'w'), flush=True)\nwhile True: pass")
                              .toUtf8());
        run("a.py");
        QTRY_VERIFY_WITH_TIMEOUT(QFileInfo(path("pid")).size() > 0, 60'000);
        click("cancelButton");
        QTRY_VERIFY(find("checkButton").isEnabled());
        SEE("Cancelled.");
        QVERIFY(!QFile::exists("/proc/" + contentsOf(path("pid")).trimmed()));
    }
#endif

private:
    [[nodiscard]] QString path(const QString &name) const
    {
        return m_table->folder.filePath(name);
    }

    void run(const QString &name) const
    {
        type(path(name) + '\n');
        press(Qt::Key_R, Qt::AltModifier);
    }

    std::unique_ptr<Table> m_table;
};

HILO_GUI_TEST_MAIN(TestCheckPage)
#include "tst_checkpage.moc"
