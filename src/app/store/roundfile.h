#pragma once

#include "app/store/roundstore.h"

#include <QLockFile>

#include <memory>

namespace hilo {

/// One round and its file, from the first save until it has joined the history.
///
/// A lock keeps other windows away. Where homes are shared over a network, a lock cannot tell a
/// crashed machine from a quiet one, so a round may be in play twice. Both copies have one file
/// name, and the first to end is the one that counts.
class RoundFile
{
public:
    /// What came of trying to lock a file.
    enum class Claim { Ours, InUse, Stuck };

    /// A new round, with no file until save().
    RoundFile(RoundStore store, SavedRound round);
    /// The round that may be in the unfinished file at `path`. Call claim(), and then load().
    RoundFile(RoundStore store, QString path);

    /// The round. A change reaches the file with the next save().
    [[nodiscard]] SavedRound &round() { return m_round; }

    /// Takes the file's lock.
    [[nodiscard]] Claim claim();
    /// Reads the round. If that fails, `found` says why.
    [[nodiscard]] bool load(History &found);
    /// Whether another machine has already ended this round.
    [[nodiscard]] bool hasEndedElsewhere() const;
    /// Writes the round, and moves it to the history if it has ended. A file that someone else has
    /// edited is set aside first, and counted in `found`.
    [[nodiscard]] bool save(History &found);
    /// Deletes the file, if it still holds what was written to it.
    void discard();
    /// Sets the file aside if it would bring back a round whose end could not be saved.
    void withdraw();

private:
    [[nodiscard]] bool isCopyOfRound(const QString &path) const;
    [[nodiscard]] bool write();

    RoundStore m_store;
    SavedRound m_round;
    QString m_path;
    std::unique_ptr<QLockFile> m_lock;
    QByteArray m_written; ///< What the file should hold.
};

} // namespace hilo
