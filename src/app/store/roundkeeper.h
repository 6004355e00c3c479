#pragma once

#include "app/store/roundstore.h"
#include "game/gamecode.h"
#include "game/gamemodel.h"

#include <QLockFile>

#include <memory>

namespace hilo {

/// Saves a model's round after every guess, and brings an unfinished one back.
///
/// Create it before whatever shows the model. Slots run in the order of connection, so a guess is
/// then on the disk before it is answered.
class RoundKeeper : public QObject
{
    Q_OBJECT

public:
    /// Keeps the rounds of `model`, which must outlive it. `usual` is the origin of its secrets.
    RoundKeeper(GameModel &model, RoundStore store, Origin usual);

    /// Where the rounds go.
    [[nodiscard]] const RoundStore &store() const { return m_store; }

    /// Whether the model's round came from a game code.
    [[nodiscard]] bool isFromCode() const
    {
        return m_round.origin == Origin::Code || m_round.origin == Origin::KnownCode;
    }

    /// Puts the newest unfinished round that no other window has into the model, if there is one.
    bool resume();
    /// Makes a code for a new round. Played here, it will set no record.
    [[nodiscard]] GameCode makeCode(const Rules &rules);
    /// Starts the round of a code.
    void playCode(const GameCode &code);

signals:
    /// A round could not be saved. Emitted once, and not again until a save has worked.
    void savingFailed();
    /// Damaged files were moved to the store's setAsideFolder().
    void filesSetAside(int count);

private:
    void begin();
    void addGuess(int guess);
    void end(Outcome outcome);
    void leave();
    void save();
    void fail();
    [[nodiscard]] bool write();
    [[nodiscard]] bool claim(const QString &path);
    void release();

    GameModel &m_model;
    RoundStore m_store;
    Origin m_usualOrigin;
    std::optional<Origin> m_codeOrigin; ///< Set while playCode() starts a round.
    bool m_resuming = false;
    bool m_failing = false;

    SavedRound m_round;
    std::unique_ptr<QLockFile> m_lock; ///< Held for as long as m_path is this window's.
    QString m_path;
    QByteArray m_written; ///< What the file should hold.
};

} // namespace hilo
