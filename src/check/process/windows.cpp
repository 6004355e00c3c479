// A process in a job object, on pipes.
//
// Not ConPTY, which sends screen updates and not text: words would have to be put together again
// from them, and a mistake there could accuse a student. Programs that HiLo builds are told not to
// buffer, so a pipe loses nothing. Windows does not show when a program waits to read. HiLo's
// companion says so for Java and Python, and for the rest this takes it from quiet and an idle
// processor.

#include "check/process/process.h"

#include <QElapsedTimer>
#include <QMutex>
#include <QProcess>
#include <QSet>
#include <QThread>

#include <qt_windows.h>

namespace hilo::check {

namespace {

/// Held while handles can be inherited, so that no other run gets them.
QMutex starting;

class WindowsRun : public Run
{
public:
    WindowsRun(const Command &command, Budget budget, const Limits &limits);
    ~WindowsRun() override;
    Q_DISABLE_COPY_MOVE(WindowsRun)

    Output read() override;
    void write(const QString &line) override { m_process.write(line.toUtf8() + "\r\n"); }

private:
    [[nodiscard]] Usage usage() const;
    [[nodiscard]] qint64 quietNeededAfter(const QByteArray &bytes) const;

    Budget m_budget;
    Limits m_limits;
    bool m_marksReads;
    HANDLE m_job = CreateJobObjectW(nullptr, nullptr);
    QProcess m_process;
    QSet<QByteArray> m_prompts; ///< Last lines after which it has been seen to wait.
};

QByteArray lastLineOf(const QByteArray &bytes)
{
    QByteArray line = bytes.mid(bytes.trimmed().lastIndexOf('\n') + 1);
    return line.removeIf([](char byte) { return byte >= '0' && byte <= '9'; });
}

WindowsRun::WindowsRun(const Command &command, Budget budget, const Limits &limits)
    : m_budget(std::move(budget)), m_limits(limits), m_marksReads(command.marksReads)
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION rules{};
    rules.BasicLimitInformation.LimitFlags =
        JOB_OBJECT_LIMIT_KILL_ON_JOB_CLOSE | JOB_OBJECT_LIMIT_DIE_ON_UNHANDLED_EXCEPTION
        | JOB_OBJECT_LIMIT_JOB_MEMORY | JOB_OBJECT_LIMIT_ACTIVE_PROCESS;
    rules.BasicLimitInformation.ActiveProcessLimit = limits.processes;
    rules.JobMemoryLimit = 2 * limits.memoryBytes; // A backstop: read() looks for the limit itself.
    SetInformationJobObject(m_job, JobObjectExtendedLimitInformation, &rules, sizeof rules);

    // Suspended, so that it is in the job before it can start anything.
    const PROCESS_INFORMATION *started = nullptr;
    m_process.setCreateProcessArgumentsModifier([&](QProcess::CreateProcessArguments *arguments) {
        arguments->flags |= CREATE_SUSPENDED | CREATE_NO_WINDOW;
        started = arguments->processInformation;
    });
    m_process.setProcessChannelMode(QProcess::MergedChannels);
    m_process.setProcessEnvironment(command.environment);
    m_process.setWorkingDirectory(command.folder);
    const QMutexLocker lock(&starting);
    m_process.start(command.program, command.arguments);
    if (m_process.waitForStarted()) {
        AssignProcessToJobObject(m_job, started->hProcess);
        ResumeThread(started->hThread);
    }
}

WindowsRun::~WindowsRun()
{
    // Until they are gone, their folder cannot be deleted.
    TerminateJobObject(m_job, 1);
    m_process.kill();
    m_process.waitForFinished(5000);
    for (int wait = 0; wait < 200 && usage().processes > 0; ++wait)
        QThread::msleep(5);
    CloseHandle(m_job);
}

Output WindowsRun::read()
{
    if (m_process.error() == QProcess::FailedToStart)
        return {m_process.errorString(), State::Exited, 127};

    Printed printed{m_limits};
    QElapsedTimer quiet;
    quiet.start();
    for (qint64 busy = 0;;) {
        m_budget.check();
        m_process.waitForReadyRead(2);
        const Usage used = usage();
        if (printed.drain([this](char *to, qint64 most) { return m_process.read(to, most); })
            || std::exchange(busy, used.busyMilliseconds) != used.busyMilliseconds)
            quiet.start();
        const std::optional<Output> ending = printed.ending();
        if (const std::optional<Output> output = ending ? ending : printed.excess(used)) {
            if (output->isBroken()) // Or QProcess would go on gathering what it prints.
                TerminateJobObject(m_job, 1);
            return *output;
        }
        if (m_process.state() == QProcess::NotRunning)
            return printed.atExit(m_process.exitCode(),
                                  DWORD(m_process.exitCode()) >> 16 == 0xC000);
        if (m_limits.reads && quiet.elapsed() > quietNeededAfter(printed.bytes)) {
            m_prompts << lastLineOf(printed.bytes);
            return printed.as(State::Waiting);
        }
    }
}

Usage WindowsRun::usage() const
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION basic{};
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION peaks{};
    QueryInformationJobObject(m_job, JobObjectBasicAccountingInformation, &basic, sizeof basic,
                              nullptr);
    QueryInformationJobObject(m_job, JobObjectExtendedLimitInformation, &peaks, sizeof peaks,
                              nullptr);
    return {qint64(peaks.PeakJobMemoryUsed),
            (basic.TotalUserTime.QuadPart + basic.TotalKernelTime.QuadPart) / 10'000,
            int(basic.ActiveProcesses)};
}

qint64 WindowsRun::quietNeededAfter(const QByteArray &bytes) const
{
    // It may still wait unmarked, in a child such as `pause`.
    if (m_marksReads)
        return bytes.trimmed().isEmpty() ? m_limits.wallMilliseconds : 3000;
    if (bytes.trimmed().isEmpty())
        return 3000;
    if (m_prompts.contains(lastLineOf(bytes)))
        return 10;
    // A finished line may well be followed by a pause, and more.
    const bool asks = QByteArray(":?>").contains(bytes.trimmed().back());
    return asks ? 60 : bytes.endsWith('\n') ? 1200 : 400;
}

} // namespace

std::unique_ptr<Run> startProcess(const Command &command, const Budget &budget,
                                  const Limits &limits)
{
    budget.check();
    return std::make_unique<WindowsRun>(command, budget, limits);
}

} // namespace hilo::check
