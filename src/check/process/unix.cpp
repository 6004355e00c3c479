// A process on a pseudo-terminal, since C holds its prompts back in a pipe.

#include "check/process/family.h"

#include <QElapsedTimer>
#include <QFile>

#include <array>
#include <csignal>
#include <vector>

#include <fcntl.h>
#include <spawn.h>
#include <sys/ioctl.h>
#include <sys/select.h>
#include <sys/wait.h>
#include <termios.h>
#include <unistd.h>

namespace hilo::check {

namespace {

/// Both ends of a pseudo-terminal that does not echo.
struct Terminal
{
    Terminal() : ours(posix_openpt(O_RDWR | O_NOCTTY | O_CLOEXEC | O_NONBLOCK))
    {
        std::array<char, 64> path{};
        if (ours < 0 || unlockpt(ours) != 0 || ptsname_r(ours, path.data(), path.size()) != 0)
            return;
        name = path.data();
        theirs = open(name, O_RDWR | O_NOCTTY | O_CLOEXEC);
        termios modes{};
        tcgetattr(theirs, &modes);
        modes.c_lflag &= ~ECHO;
        modes.c_oflag &= ~OPOST;
        tcsetattr(theirs, TCSANOW, &modes);
        const winsize size{50, 200, 0, 0};
        ioctl(ours, TIOCSWINSZ, &size);
    }
    ~Terminal()
    {
        close(theirs);
        close(ours);
    }
    Q_DISABLE_COPY_MOVE(Terminal)

    int ours;
    int theirs = -1;
    QByteArray name;
};

/// Whether a file has something to read within that time. This also makes the kernel deliver what
/// is still on its way through the terminal.
bool isReadable(int file, qint64 microseconds = 0)
{
    // Not poll(), which macOS has neither for terminals nor for less than a millisecond.
    fd_set wanted;
    FD_ZERO(&wanted);
    FD_SET(file, &wanted);
    const timespec patience{0, microseconds * 1000};
    return pselect(file + 1, &wanted, nullptr, nullptr, &patience, nullptr) > 0;
}

/// Strings as exec() takes them.
struct Strings
{
    explicit Strings(const QStringList &texts)
    {
        for (const QString &text : texts)
            bytes << QFile::encodeName(text);
        for (QByteArray &each : bytes)
            pointers.push_back(each.data());
        pointers.push_back(nullptr);
    }

    QByteArrayList bytes;
    std::vector<char *> pointers;
};

// Not QProcess, which has no terminal, and ends only its own child.
pid_t spawn(const Command &command, const Terminal &terminal)
{
    if (terminal.theirs < 0 || std::max(terminal.ours, terminal.theirs) >= FD_SETSIZE) {
        errno = EMFILE;
        return -1;
    }
    posix_spawn_file_actions_t actions;
    posix_spawn_file_actions_init(&actions);
    posix_spawn_file_actions_addopen(&actions, 0, terminal.name, O_RDWR, 0);
    posix_spawn_file_actions_adddup2(&actions, 0, 1);
    posix_spawn_file_actions_adddup2(&actions, 0, 2);
    if (!command.folder.isEmpty())
        posix_spawn_file_actions_addchdir_np(&actions, QFile::encodeName(command.folder));

    posix_spawnattr_t attributes;
    posix_spawnattr_init(&attributes);
    sigset_t all;
    sigfillset(&all);
    posix_spawnattr_setsigdefault(&attributes, &all);
    posix_spawnattr_setflags(&attributes, POSIX_SPAWN_SETSID | POSIX_SPAWN_SETSIGDEF);

    const Strings arguments(QStringList(command.program) + command.arguments);
    const Strings environment(command.environment.toStringList());
    pid_t process = -1;
    errno = posix_spawn(&process, arguments.pointers[0], &actions, &attributes,
                        arguments.pointers.data(), environment.pointers.data());
    posix_spawnattr_destroy(&attributes);
    posix_spawn_file_actions_destroy(&actions);
    return errno == 0 ? process : -1;
}

class UnixRun : public Run
{
public:
    UnixRun(const Command &command, Budget budget, const Limits &limits)
        : m_budget(std::move(budget)), m_limits(limits),
          m_family([&] { return spawn(command, m_terminal); }, m_terminal.name), m_error(errno)
    {}

    Output read() override
    {
        Output output = listen();
        if (output.isBroken() && m_family.leader() > 0)
            kill(-m_family.leader(), SIGKILL);
        if (const QString echo = std::exchange(m_echo, {}); output.text.startsWith(echo))
            output.text.remove(0, echo.size());
        return output;
    }

    void write(const QString &line) override
    {
        // A line editor takes the terminal out of its line mode, and echoes by itself.
        termios modes{};
        const bool echoes = tcgetattr(m_terminal.theirs, &modes) == 0
                            && (modes.c_lflag & (ICANON | ECHO)) != ICANON;
        m_echo = echoes ? line + '\n' : QString();
        const QByteArray typed = line.toUtf8() + '\n';
        [[maybe_unused]] const ssize_t sent = ::write(m_terminal.ours, typed, typed.size());
    }

private:
    [[nodiscard]] Output listen();

    Budget m_budget;
    Limits m_limits;
    Terminal m_terminal;
    Family m_family;
    int m_error;
    QString m_echo; ///< What the program will repeat of the last line.
};

Output UnixRun::listen()
{
    if (m_family.leader() < 0)
        return {qt_error_string(m_error), State::Exited, 127};

    Printed printed{m_limits};
    const auto drain = [&] { return printed.drain(std::bind_front(::read, m_terminal.ours)); };
    QElapsedTimer quiet;
    quiet.start();
    QDeadlineTimer audit(20);
    for (qint64 pause = 400;; pause = std::min<qint64>(2 * pause, 4000)) {
        m_budget.check();
        if (isReadable(m_terminal.ours, pause) && drain()) {
            quiet.start();
            pause = 10; // A prompt is seldom far behind.
        }
        if (const std::optional<Output> ending = printed.ending())
            return *ending;

        // Until it has taken the last line, a program still looks as if it waited for one.
        if (m_limits.reads && !isReadable(m_terminal.theirs)) {
            const Family::Activity activity = m_family.activity(pause >= 4000);
            if (activity == Family::Activity::Other)
                quiet.start();
            if (activity == Family::Activity::Reads
                || quiet.elapsed() > (printed.bytes.isEmpty() ? 1500 : 80)) {
                drain();
                return printed.as(State::Waiting, activity == Family::Activity::Reads);
            }
        } else {
            quiet.start();
        }

        siginfo_t end{};
        if (waitid(P_PID, m_family.leader(), &end, WEXITED | WNOHANG | WNOWAIT) != 0
            || end.si_pid != 0) {
            drain();
            const bool wasKilled = end.si_code != CLD_EXITED;
            if (wasKilled && end.si_status == SIGXFSZ)
                return printed.as(State::FillsDisk);
            return printed.atExit(end.si_status, wasKilled);
        }
        if (audit.hasExpired()) {
            audit.setRemainingTime(20);
            if (const std::optional<Output> output = printed.excess(m_family.usage()))
                return *output;
        }
    }
}

} // namespace

std::unique_ptr<Run> startProcess(const Command &command, const Budget &budget,
                                  const Limits &limits)
{
    budget.check();
    return std::make_unique<UnixRun>(command, budget, limits);
}

} // namespace hilo::check
