#include "check/process/family.h"

#include <QList>
#include <QMutex>
#include <QReadWriteLock>
#include <QSet>

#include <array>
#include <csignal>

#include <dirent.h>
#include <fcntl.h>
#include <sys/wait.h>
#include <unistd.h>

#ifdef Q_OS_LINUX
#include <sys/prctl.h>
#include <sys/resource.h>
#include <sys/syscall.h>
#endif

namespace hilo::check {

namespace {

// A family is started and noted under the read lock, so that a sweep never meets a stranger.
QReadWriteLock sweeping;
QMutex noting;
QSet<pid_t> leaders;

// These run thousands of times a second, which QFile and QDir are too slow for.
QByteArray slurp(const QByteArray &path)
{
    std::array<char, 4096> buffer; // NOLINT(*-member-init)
    const int file = open(path, O_RDONLY | O_CLOEXEC);
    if (file < 0)
        return {};
    const ssize_t size = read(file, buffer.data(), buffer.size());
    close(file);
    return {buffer.data(), std::max<ssize_t>(size, 0)};
}

QByteArray folderOf(pid_t process)
{
    return "/proc/" + QByteArray::number(process);
}

QByteArrayList threadsOf(pid_t process)
{
    QByteArrayList threads;
    const QByteArray tasks = folderOf(process) + "/task/";
    if (DIR *folder = opendir(tasks)) {
        while (const dirent *entry = readdir(folder)) {
            if (entry->d_name[0] != '.')
                threads << tasks + entry->d_name;
        }
        closedir(folder);
    }
    return threads;
}

QList<pid_t> childrenOf(const QByteArray &thread)
{
    QList<pid_t> children;
    for (const QByteArray &word : slurp(thread + "/children").split(' ')) {
        if (word.toInt() > 0)
            children << word.toInt();
    }
    return children;
}

/// Calls `visit` for each process of a family, with the folders of its threads.
void walk(pid_t leader, const std::function<void(pid_t, const QByteArrayList &)> &visit)
{
    QList<pid_t> members{leader};
    for (qsizetype index = 0; index < members.size() && index < 1000; ++index) {
        const QByteArrayList threads = threadsOf(members[index]);
        visit(members[index], threads);
        for (const QByteArray &thread : threads)
            members += childrenOf(thread);
    }
}

/// The fields of a stat file, from the state on.
QByteArrayList statOf(const QByteArray &folder)
{
    const QByteArray stat = slurp(folder + "/stat");
    return stat.mid(stat.lastIndexOf(')') + 2).split(' ');
}

[[maybe_unused]] bool isTerminal(const QByteArray &thread, int file, const QByteArray &terminal)
{
    std::array<char, 64> target{};
    return readlink(thread + "/fd/" + QByteArray::number(file), target.data(), target.size() - 1)
               > 0
           && (terminal == target.data() || QByteArray("/dev/tty") == target.data());
}

enum class Call { Running, ReadsTerminal, Polls, Other };

/// What an event loop, such as that of Node, waits for. `call` is its epoll_pwait().
[[maybe_unused]] Call callOfEventLoop(const QByteArray &thread, const QByteArrayList &call,
                                      const QByteArray &terminal)
{
    // A timer that is due sooner is a pause of the program's. Node's own are due later.
    constexpr int longestPause = 5000;
    const auto timeout = static_cast<int>(call.value(4).toULongLong(nullptr, 0));
    const QByteArray watched =
        slurp(thread + "/fdinfo/" + QByteArray::number(call[1].toInt(nullptr, 0)));
    for (const QByteArray &line : watched.split('\n')) {
        const QByteArrayList words = line.simplified().split(' ');
        if (words[0] == "tfd:" && (words.value(3).toUInt(nullptr, 16) & 1) != 0
            && isTerminal(thread, words.value(1).toInt(), terminal))
            return timeout < 0              ? Call::ReadsTerminal
                   : timeout > longestPause ? Call::Polls
                                            : Call::Other;
    }
    return watched.contains("tfd:") ? Call::Other : Call::Polls;
}

Call callOf([[maybe_unused]] const QByteArray &thread, [[maybe_unused]] const QByteArray &terminal)
{
#ifdef Q_OS_LINUX
    const QByteArrayList call = slurp(thread + "/syscall").split(' ');
    if (call.size() < 3) {
        if (call[0].startsWith("running"))
            return Call::Running;
        // Some systems keep the call secret. There, sleep cannot be told from reading.
        const QByteArray state = statOf(thread)[0];
        return state == "S"                   ? Call::Polls
               : state == "R" || state == "D" ? Call::Running
                                              : Call::Other;
    }
    const long number = call[0].toLong();
    if (number == SYS_read || number == SYS_readv) {
        return isTerminal(thread, call[1].toInt(nullptr, 0), terminal) ? Call::ReadsTerminal
                                                                       : Call::Other;
    }
    if (number == SYS_epoll_pwait)
        return callOfEventLoop(thread, call, terminal);
    if (number == SYS_pselect6) // With no files, it is a way to sleep.
        return call[1] == "0x0" ? Call::Other : Call::Polls;
#ifdef SYS_poll
    if (number == SYS_select)
        return call[1] == "0x0" ? Call::Other : Call::Polls;
    if (number == SYS_poll || number == SYS_epoll_wait)
        return Call::Polls;
#endif
    return number == SYS_ppoll ? Call::Polls : Call::Other;
#else
    return Call::Polls;
#endif
}

/// Ends the orphans of families that are gone. As a subreaper, this process has inherited them.
void sweep()
{
    const QByteArray self = folderOf(getpid()) + "/task/" + QByteArray::number(getpid());
    const auto strays = [&self] {
        QList<pid_t> found = childrenOf(self);
        const QMutexLocker lock(&noting);
        found.removeIf([](pid_t child) {
            return leaders.contains(getsid(child)) || getsid(child) == getsid(0);
        });
        return found;
    };
    if (strays().isEmpty())
        return;
    const QWriteLocker lock(&sweeping);
    for (int pass = 0; pass < 1000; ++pass) {
        const QList<pid_t> found = strays();
        if (found.isEmpty())
            return;
        for (const pid_t stray : found) {
            kill(-stray, SIGKILL);
            if (kill(stray, SIGKILL) == 0)
                waitpid(stray, nullptr, 0);
        }
    }
}

} // namespace

Family::Family(const std::function<pid_t()> &spawn, QByteArray terminal)
    : m_terminal(std::move(terminal))
{
#ifdef Q_OS_LINUX
    [[maybe_unused]] static const int once = prctl(PR_SET_CHILD_SUBREAPER, 1);
#endif
    const QReadLocker starting(&sweeping);
    m_leader = spawn();
    if (m_leader < 0)
        return;
    m_reader = folderOf(m_leader);
#ifdef Q_OS_LINUX
    const rlimit noCore{0, 0};
    const rlimit fileSize{64 << 20, 64 << 20};
    prlimit(m_leader, RLIMIT_CORE, &noCore, nullptr);
    prlimit(m_leader, RLIMIT_FSIZE, &fileSize, nullptr);
#endif
    const QMutexLocker lock(&noting);
    leaders.insert(m_leader);
}

Family::~Family()
{
    if (m_leader < 0)
        return;
    // The leader has not been reaped yet, so its number cannot have gone to anyone else.
    kill(-m_leader, SIGKILL);
    while (waitpid(m_leader, nullptr, 0) < 0 && errno == EINTR) {
    }
    {
        const QMutexLocker lock(&noting);
        leaders.remove(m_leader);
    }
    sweep();
}

Family::Activity Family::activity(bool thorough)
{
    const Call last = callOf(m_reader, m_terminal);
    if (last == Call::ReadsTerminal)
        return Activity::Reads;
    if (!thorough && last == Call::Running)
        return Activity::Other;

    QList<Call> calls;
    walk(m_leader, [&](pid_t /*process*/, const QByteArrayList &threads) {
        for (const QByteArray &thread : threads) {
            calls << callOf(thread, m_terminal);
            if (calls.last() == Call::ReadsTerminal)
                m_reader = thread;
        }
    });
    if (calls.contains(Call::ReadsTerminal))
        return Activity::Reads;
    return calls.isEmpty() || (calls.contains(Call::Polls) && !calls.contains(Call::Running))
               ? Activity::MayRead
               : Activity::Other;
}

Usage Family::usage() const
{
    Usage usage;
    walk(m_leader, [&usage](pid_t process, const QByteArrayList & /*threads*/) {
        const QByteArrayList stat = statOf(folderOf(process));
        const qint64 ticks = stat.value(11).toLongLong() + stat.value(12).toLongLong();
        usage.busyMilliseconds += ticks * 1000 / sysconf(_SC_CLK_TCK);
        usage.memoryBytes += stat.value(21).toLongLong() * sysconf(_SC_PAGESIZE);
        ++usage.processes;
    });
    return usage;
}

} // namespace hilo::check
