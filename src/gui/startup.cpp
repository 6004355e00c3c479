#include "gui/startup.h"

#include <QDebug>
#include <QSocketNotifier>

#include <array>
#include <csignal>
#include <cstdio>
#include <cstdlib>

#ifdef Q_OS_UNIX
#include <fcntl.h>
#include <unistd.h>
#elif defined(Q_OS_WIN)
#include <qt_windows.h>
#endif

namespace hilo {

int deliver(const EarlyExit &exit)
{
#ifdef Q_OS_WIN
    if (GetFileType(GetStdHandle(STD_OUTPUT_HANDLE)) == FILE_TYPE_UNKNOWN) {
        MessageBoxW(nullptr, qUtf16Printable(exit.text), L"HiLo",
                    exit.status == 0 ? MB_ICONINFORMATION : MB_ICONERROR);
        return exit.status;
    }
#endif
    return exit.print();
}

std::unique_ptr<QApplication> connectToDisplay(int &argc, char **argv, const QString &complaint)
{
    // Qt has no way to ask beforehand whether it will find a display. So its messages are held
    // back while it tries, and a fatal one is the answer. Handlers can only reach statics.
    static QString lastWords;
    static QStringList heldBack;
    lastWords = complaint;
    const QtMessageHandler usual = qInstallMessageHandler(
        [](QtMsgType type, const QMessageLogContext & /*context*/, const QString &message) {
            heldBack.append(message);
            if (type != QtFatalMsg)
                return;
            if (qEnvironmentVariableIsSet("QT_DEBUG_PLUGINS"))
                std::fprintf(stderr, "%s\n", qUtf8Printable(heldBack.join('\n')));
            std::fprintf(stderr, "%s\n", qUtf8Printable(lastWords));
            std::_Exit(EXIT_FAILURE);
        });
    auto application = std::make_unique<QApplication>(argc, argv);
    qInstallMessageHandler(usual);

    for (const QString &message : std::as_const(heldBack))
        qInfo().noquote() << message;
    return application;
}

void quitOnSignals([[maybe_unused]] QApplication &application)
{
#ifdef Q_OS_UNIX
    // A signal handler may call almost nothing, so it only wakes the event loop through a pipe.
    static std::array<int, 2> ends;
    if (pipe(ends.data()) != 0)
        return;
    for (const int end : ends)
        fcntl(end, F_SETFD, FD_CLOEXEC);

    auto *notifier = new QSocketNotifier(ends[0], QSocketNotifier::Read, &application);
    // exit(), since quit() asks the windows first.
    QObject::connect(notifier, &QSocketNotifier::activated, [] { QCoreApplication::exit(0); });
    for (const int number : {SIGTERM, SIGINT, SIGHUP}) {
        // One that is ignored already, as under nohup, stays so.
        if (std::signal(number, SIG_IGN) != SIG_IGN)
            std::signal(number, [](int) { [[maybe_unused]] auto sent = write(ends[1], "", 1); });
    }
#endif
}

} // namespace hilo
