// A process in a job object, on pipes.
//
// Not ConPTY, which sends screen updates and not text: words would have to be put together again
// from them, and a mistake there could accuse a student. Programs that HiLo builds are told not to
// buffer, so a pipe loses nothing. Windows does not show when a program waits to read. HiLo's
// companion says so for Java and Python, and for the rest this takes it from quiet and an idle
// processor.

#include "check/process/process.h"

#include <QDir>
#include <QElapsedTimer>
#include <QMutex>
#include <QRegularExpression>
#include <QSet>
#include <QThread>

#include <qt_windows.h>

#include <array>

namespace hilo::check {

namespace {

using Handle = std::unique_ptr<void, decltype(&CloseHandle)>;

Handle own(HANDLE handle = nullptr)
{
    return {handle, &CloseHandle};
}

/// An argument as the C runtime will read it back.
QString quoted(const QString &argument)
{
    // Backslashes are special only before a quote.
    static const QRegularExpression beforeQuote(R"((\\+)(?="|\z))");
    if (!argument.isEmpty() && !argument.contains(QRegularExpression("[ \t\"]")))
        return argument;
    return '"' + QString(argument).replace(beforeQuote, R"(\1\1)").replace('"', R"(\")") + '"';
}

/// Held while handles can be inherited, so that no other run gets them.
QMutex starting;

class WindowsRun : public Run
{
public:
    WindowsRun(const Command &command, Budget budget, const Limits &limits);
    ~WindowsRun() override;
    Q_DISABLE_COPY_MOVE(WindowsRun)

    Output read() override;
    void write(const QString &line) override
    {
        const QByteArray bytes = line.toUtf8() + "\r\n";
        DWORD sent = 0;
        WriteFile(m_input.get(), bytes.data(), static_cast<DWORD>(bytes.size()), &sent, nullptr);
    }

private:
    [[nodiscard]] qint64 readSome(char *buffer, qint64 most) const;
    [[nodiscard]] JOBOBJECT_BASIC_ACCOUNTING_INFORMATION accounts() const;
    [[nodiscard]] qint64 busyMilliseconds() const;
    [[nodiscard]] bool hasEatenMemory() const;
    [[nodiscard]] qint64 quietNeededAfter(const QByteArray &bytes) const;

    Budget m_budget;
    Limits m_limits;
    bool m_marksReads;
    Handle m_job = own(CreateJobObjectW(nullptr, nullptr));
    Handle m_process = own();
    Handle m_input = own();
    Handle m_output = own();
    DWORD m_error = 0;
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
    SetInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &rules, sizeof rules);

    const QString program = QDir::toNativeSeparators(command.program);
    QString line = quoted(program);
    for (const QString &argument : command.arguments)
        line += ' ' + quoted(argument);
    QString environment = command.environment.toStringList().join(QChar(0)) + QChar(0);
    const QString folder = QDir::toNativeSeparators(command.folder);

    const QMutexLocker lock(&starting);
    std::array<HANDLE, 4> ends{};
    CreatePipe(&ends[0], &ends[1], nullptr, 1 << 16);
    CreatePipe(&ends[2], &ends[3], nullptr, 1 << 16);
    const Handle theirInput = own(ends[0]);
    const Handle theirOutput = own(ends[3]);
    m_input = own(ends[1]);
    m_output = own(ends[2]);
    for (HANDLE end : {ends[0], ends[3]})
        SetHandleInformation(end, HANDLE_FLAG_INHERIT, HANDLE_FLAG_INHERIT);

    STARTUPINFOW startup{};
    startup.cb = sizeof startup;
    startup.dwFlags = STARTF_USESTDHANDLES;
    startup.hStdInput = theirInput.get();
    startup.hStdOutput = startup.hStdError = theirOutput.get();
    PROCESS_INFORMATION started{};
    // Suspended, so that it is in the job before it can start anything.
    if (!CreateProcessW(nullptr, reinterpret_cast<wchar_t *>(line.data()), nullptr, nullptr, TRUE,
                        CREATE_SUSPENDED | CREATE_NO_WINDOW | CREATE_UNICODE_ENVIRONMENT,
                        environment.data(), folder.isEmpty() ? nullptr : qUtf16Printable(folder),
                        &startup, &started)) {
        m_error = GetLastError();
        return;
    }
    m_process = own(started.hProcess);
    AssignProcessToJobObject(m_job.get(), started.hProcess);
    ResumeThread(own(started.hThread).get());
}

WindowsRun::~WindowsRun()
{
    // Until they are gone, their folder cannot be deleted.
    TerminateJobObject(m_job.get(), 1);
    if (m_process) {
        TerminateProcess(m_process.get(), 1);
        WaitForSingleObject(m_process.get(), 5000);
    }
    for (int wait = 0; wait < 200 && accounts().ActiveProcesses > 0; ++wait)
        QThread::msleep(5);
}

Output WindowsRun::read()
{
    if (!m_process)
        return {qt_error_string(static_cast<int>(m_error)), State::Exited, 127};

    Printed printed{m_limits};
    QElapsedTimer total;
    QElapsedTimer quiet;
    total.start();
    quiet.start();
    const qint64 busyBefore = busyMilliseconds();
    for (qint64 busy = busyBefore;;) {
        m_budget.check();
        const bool ended = WaitForSingleObject(m_process.get(), 2) == WAIT_OBJECT_0;
        if (const qint64 now = busyMilliseconds();
            printed.drain(std::bind_front(&WindowsRun::readSome, this))
            || std::exchange(busy, now) != now)
            quiet.start();
        if (const std::optional<Output> ending = printed.ending())
            return *ending;
        if (hasEatenMemory())
            return printed.as(State::EatsMemory);
        if (DWORD status = 0; ended && GetExitCodeProcess(m_process.get(), &status))
            return printed.atExit(static_cast<int>(status), (status >> 16) == 0xC000);
        if (busy - busyBefore > m_limits.busyMilliseconds)
            return printed.as(State::Spins);
        if (total.elapsed() > m_limits.wallMilliseconds)
            return printed.as(State::Silent);
        if (m_limits.reads && quiet.elapsed() > quietNeededAfter(printed.bytes)) {
            m_prompts << lastLineOf(printed.bytes);
            return printed.as(State::Waiting);
        }
    }
}

qint64 WindowsRun::readSome(char *buffer, qint64 most) const
{
    DWORD size = 0;
    const bool hasRead =
        PeekNamedPipe(m_output.get(), nullptr, 0, nullptr, &size, nullptr) && size > 0
        && ReadFile(m_output.get(), buffer, std::min(size, DWORD(most)), &size, nullptr);
    return hasRead ? size : 0;
}

JOBOBJECT_BASIC_ACCOUNTING_INFORMATION WindowsRun::accounts() const
{
    JOBOBJECT_BASIC_ACCOUNTING_INFORMATION found{};
    QueryInformationJobObject(m_job.get(), JobObjectBasicAccountingInformation, &found,
                              sizeof found, nullptr);
    return found;
}

qint64 WindowsRun::busyMilliseconds() const
{
    const JOBOBJECT_BASIC_ACCOUNTING_INFORMATION found = accounts();
    return (found.TotalUserTime.QuadPart + found.TotalKernelTime.QuadPart) / 10'000;
}

bool WindowsRun::hasEatenMemory() const
{
    JOBOBJECT_EXTENDED_LIMIT_INFORMATION found{};
    QueryInformationJobObject(m_job.get(), JobObjectExtendedLimitInformation, &found, sizeof found,
                              nullptr);
    return static_cast<qint64>(found.PeakJobMemoryUsed) > m_limits.memoryBytes;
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
