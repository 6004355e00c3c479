#pragma once

#include "app/store/savedround.h"

#include <QStringList>

namespace hilo {

/// The rounds that have ended, and what else was found among them.
struct History
{
    QList<SavedRound> rounds;
    QStringList paths; ///< The file of each round.
    int damaged = 0;   ///< Files that were set aside just now.
    int skipped = 0;   ///< Files left untouched: from a newer HiLo, or not ours to read.
};

/// The folder in which rounds are kept, one file each, so that two windows never share a file.
///
/// It holds only a path, so a copy can be used on another thread.
class RoundStore
{
public:
    /// A store in `folder`, which is made when something is first saved.
    explicit RoundStore(QString folder) : m_folder(std::move(folder)) {}

    /// Where rounds are while they are played. It is all that start-up has to look at.
    [[nodiscard]] QString unfinishedFolder() const { return m_folder + "/unfinished"; }
    /// Where they go when they end.
    [[nodiscard]] QString finishedFolder() const { return m_folder + "/finished"; }
    /// Where damaged files go.
    [[nodiscard]] QString setAsideFolder() const { return m_folder + "/set-aside"; }

    /// Adds the round in a file to `history`. A damaged file is set aside and counted instead.
    void read(const QString &path, History &history) const;
    /// Reads every finished round. Stops early if its thread is asked to.
    [[nodiscard]] History history() const;
    /// Deletes the finished rounds that it can read, and returns what is left.
    [[nodiscard]] History clearHistory() const;

    /// Notes that a game code has been seen here. Returns whether it had been seen before.
    [[nodiscard]] bool markCodeKnown(const QString &code) const;

private:
    QString m_folder;
};

} // namespace hilo
