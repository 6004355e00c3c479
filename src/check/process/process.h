#pragma once

#include "check/process/program.h"

#include <QDeadlineTimer>
#include <QProcessEnvironment>

namespace hilo::check {

/// How to start a process.
struct Command
{
    QString program; ///< A full path.
    QStringList arguments = {};
    QString folder = {};
    QProcessEnvironment environment = {};
    bool marksReads = false; ///< It says when it waits for a line. See Printed.
};

/// When to stop waiting altogether.
struct Budget
{
    QDeadlineTimer deadline = QDeadlineTimer::Forever;
    std::function<bool()> isCancelled = [] { return false; };

    /// Throws TimeUp if it is time to stop.
    void check() const
    {
        if (deadline.hasExpired() || isCancelled())
            throw TimeUp();
    }
};

/// What a process and its children may use for one reply, before they are ended.
struct Limits
{
    qsizetype outputBytes = qsizetype{256} * 1024;
    qint64 memoryBytes = qint64{512} * 1024 * 1024;
    int processes = 64;
    int busyMilliseconds = 4000; ///< Of processor time.
    int wallMilliseconds = 10'000;
    bool reads = true; ///< False for a compiler, whose silence is never a prompt.
};

/// What they have used so far.
struct Usage
{
    qint64 memoryBytes = 0;
    qint64 busyMilliseconds = 0;
    int processes = 0;
};

/// What a process prints for one reply.
///
/// HiLo's companion, which runs inside a program that HiLo has built, prints marks among that.
/// Each is `ESC ] hilo ; FIELDS BEL`, where FIELDS is one of:
///
///     reads                     the program is about to wait for a line
///     sleep;MILLISECONDS        sleeps that were skipped
///     draw;OUTCOMES;LINE;FILE   a steered draw; no outcomes stand for a fraction
struct Printed
{
    /// Adds what `read` gives, until that is nothing or there is too much. True if it gave any.
    bool drain(const std::function<qint64(char *buffer, qint64 size)> &read);
    /// The reply, if this ends it: too much was printed or slept, or the companion says it waits.
    [[nodiscard]] std::optional<Output> ending() const;
    /// The reply, if a limit is past. The processor's time counts from the first call.
    [[nodiscard]] std::optional<Output> excess(const Usage &usage);
    /// The reply of a process that is in this state.
    [[nodiscard]] Output as(State state, bool isSeenToWait = false) const;
    /// The reply of one that has ended with `status`.
    [[nodiscard]] Output atExit(int status, bool wasKilled) const;

    Limits limits;
    QByteArray bytes = {}; ///< Without the marks.
    Output marked = {};    ///< What those have said.
    QDeadlineTimer patience{limits.wallMilliseconds};
    std::optional<qint64> busyBefore = {};
};

/// Starts a process: on a pseudo-terminal, or on Windows on pipes. One that cannot be started reads
/// as having exited with status 127.
[[nodiscard]] std::unique_ptr<Run> startProcess(const Command &command, const Budget &budget,
                                                const Limits &limits = {});

/// `bytes` as UTF-8, in which each byte that does not fit becomes a letter of its own, and not the
/// one replacement character. So words in any 8-bit encoding stay words, and stay different.
[[nodiscard]] QString textFrom(const QByteArray &bytes);

/// What a process has printed as plain text: no escape sequences or other control characters, and
/// with the middle cut out of a long one.
[[nodiscard]] QString screenText(const QByteArray &bytes);

} // namespace hilo::check
