// Talking to a real process, which is this program again with an argument that says how to behave.

#include "check/process/process.h"

#include <QProcess>
#include <QTest>
#include <QThread>

#include <cstdio>
#include <iostream>
#include <list>

#ifdef Q_OS_UNIX
#include <csignal>
#include <poll.h>
#include <unistd.h>
#endif

using namespace hilo::check;

namespace {

int behave(const QByteArray &how)
{
    std::list<QByteArray> hoard;
    std::string line;
    while (how == "echo" && std::cout << "\x1b[31mSay:\x1b[0m " << std::flush
           && std::getline(std::cin, line)) {
        const QByteArray word = QByteArray::fromStdString(line).trimmed();
        if (word == "bye")
            return 7;
        std::cout << "got " << word.data() << '\n';
    }
    while (how == "flood")
        std::puts("more");
    while (how == "eat" && hoard.size() < 300) {
        hoard.emplace_back(1 << 20, 'x');
        QThread::msleep(1);
    }
    if (how == "crash") {
#ifdef Q_OS_UNIX
        std::raise(SIGKILL);
#endif
        std::_Exit(static_cast<int>(0xC0000005));
    }
#ifdef Q_OS_UNIX
    if (how == "pause") // As a sleep looks where the system keeps its calls secret.
        return poll(nullptr, 0, 300);
    if (how == "daemon") {
        if (const pid_t child = fork(); child != 0) {
            std::printf("%d", child);
            while (getsid(child) != child)
                QThread::msleep(1);
            return 0;
        }
        setsid();
    }
#endif
    QThread::sleep(600);
    return 0;
}

std::unique_ptr<Run> start(const QString &how, const Limits &limits = {}, const Budget &budget = {})
{
    return startProcess({QCoreApplication::applicationFilePath(),
                         {"--behave", how},
                         {},
                         QProcessEnvironment::systemEnvironment()},
                        budget, limits);
}

} // namespace

class TestProcess : public QObject
{
    Q_OBJECT

private slots:
    void eachReplyBelongsToItsLine()
    {
        const auto run = start("echo");
        QCOMPARE(run->read().text, "Say: ");
        for (int number = 0; number < 300; ++number) {
            run->write(QString::number(number));
            QCOMPARE(run->read().text, QString("got %1\nSay: ").arg(number));
        }
        run->write("bye");
        const Output end = run->read();
        QCOMPARE(end.state, State::Exited);
        QCOMPARE(end.status, 7);
    }

    void aMishapEndsOnlyThatProgram()
    {
        QCOMPARE(start("flood")->read().state, State::Floods);
        QCOMPARE(start("crash")->read().state, State::Crashed);
        QCOMPARE(start("sleep", {.wallMilliseconds = 200})->read().state, State::Silent);
        QCOMPARE(startProcess({"/no/such/program"}, {})->read().status, 127);
#ifdef Q_OS_LINUX // Wine keeps no account of a job's memory.
        QCOMPARE(start("eat", {.memoryBytes = 150 << 20})->read().state, State::EatsMemory);
#endif
    }

    void cancellingStopsTheWait()
    {
        int asked = 0;
        const auto run =
            start("sleep", {}, {QDeadlineTimer::Forever, [&asked] { return ++asked > 5; }});
        QVERIFY_THROWS_EXCEPTION(TimeUp, std::ignore = run->read());
    }

#ifdef Q_OS_LINUX
    void aChildThatLeavesTheSessionIsEndedToo()
    {
        auto run = start("daemon");
        const pid_t child = run->read().text.toInt();
        QVERIFY(child > 0);
        QCOMPARE(kill(child, 0), 0);
        run.reset();
        QCOMPARE(kill(child, 0), -1);
    }

    void aProgramThatMayBeAsleepIsNotSeenToWait()
    {
        const auto run = start("pause");
        Output output = run->read();
        for (; output.state == State::Waiting; output = run->read())
            QVERIFY(!output.isSeenToWait);
        QCOMPARE(output.state, State::Exited);
    }
#endif

    void eachStrayByteBecomesALetterOfItsOwn()
    {
        QString seen;
        for (int byte = 0x80; byte <= 0xFF; ++byte) {
            const QString text = textFrom("ä😀" + QByteArray(1, static_cast<char>(byte)) + "€");
            QCOMPARE(text.size(), 5);
            QVERIFY(text[3].isLetter() || QString("¡¿").contains(text[3]));
            QVERIFY(!seen.contains(text[3]));
            seen += text[3];
        }
        QCOMPARE(textFrom("gr\xF6\xDF"
                          "er \xEF\xBF\xBD caf\xE9"),
                 "größer \uFFFD café");
    }

    void escapesAndControlsAreTakenOut()
    {
        QCOMPARE(screenText("\x1b]0;title\aa\x1b[2J\x1b[Hb\x07\r\nc\rd\xE2\x80\xAE"), "a\nb\nc\nd");
    }
};

int main(int argc, char *argv[])
{
    if (argc == 3 && qstrcmp(argv[1], "--behave") == 0)
        return behave(argv[2]);
    const QCoreApplication application(argc, argv);
    TestProcess test;
    return QTest::qExec(&test, argc, argv);
}

#include "tst_process.moc"
