#pragma once

#include "check/process/process.h"

#include <sys/types.h>

namespace hilo::check {

/// A process that leads a session of its own, and all that descend from it, as Linux's /proc shows
/// them. Where there is no /proc, it knows nothing of them but can still end their group.
class Family
{
public:
    /// What they are doing about the terminal.
    enum class Activity {
        Reads,   ///< One of them is blocked in reading it.
        MayRead, ///< All are asleep, and one waits for something that could be the terminal.
        Other,
    };

    /// The family of the process that `spawn` starts and returns, if that is not -1.
    Family(const std::function<pid_t()> &spawn, QByteArray terminal);
    /// Ends them all, even one that has left the session.
    ~Family();
    Q_DISABLE_COPY_MOVE(Family)

    /// The first process, or -1.
    [[nodiscard]] pid_t leader() const { return m_leader; }
    /// What they are doing now. Unless `thorough`, it asks only the thread that read last.
    [[nodiscard]] Activity activity(bool thorough);
    /// What those that are alive have used.
    [[nodiscard]] Usage usage() const;

private:
    pid_t m_leader = -1;
    QByteArray m_terminal;
    QByteArray m_reader; ///< The /proc folder of the thread that read last.
};

} // namespace hilo::check
