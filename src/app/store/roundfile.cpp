#include "app/store/roundfile.h"

#include "app/store/files.h"

#include <QDir>
#include <QRandomGenerator>

namespace hilo {

RoundFile::RoundFile(RoundStore store, SavedRound round)
    : m_store(std::move(store)), m_round(std::move(round))
{}

RoundFile::RoundFile(RoundStore store, QString path)
    : m_store(std::move(store)), m_path(std::move(path))
{}

RoundFile::Claim RoundFile::claim()
{
    const QFileInfo place(m_path + ".lock");
    auto lock = std::make_unique<QLockFile>(place.filePath());
    // On this machine a dead owner's lock is taken at once, and a live owner's never, since the
    // system holds it too. The age matters only for a lock from elsewhere.
    lock->setStaleLockTime(2000);
    if (lock->tryLock()) {
        m_lock = std::move(lock);
        return Claim::Ours;
    }
    const bool couldBeTaken = !place.isDir() && QFileInfo(place.path()).isWritable();
    return lock->error() == QLockFile::LockFailedError && couldBeTaken ? Claim::InUse
                                                                       : Claim::Stuck;
}

bool RoundFile::load(History &found)
{
    if (!QFile::exists(m_path)) // Its window has just ended it.
        return false;
    m_store.read(m_path, found);
    if (found.rounds.isEmpty())
        return false;
    m_round = found.rounds.takeLast();
    m_written = readFile(m_path, maxRoundFileSize).value_or(QByteArray());
    return true;
}

bool RoundFile::hasEndedElsewhere() const
{
    return isCopyOfRound(m_store.finishedFolder() + '/' + QFileInfo(m_path).fileName());
}

bool RoundFile::save(History &found)
{
    if (m_path.isEmpty()) {
        m_path = m_store.unfinishedFolder() + m_round.started.toUTC().toString("/yyyyMMdd-HHmmss-")
                 + QString::number(QRandomGenerator::system()->generate64(), 36) + ".json";
    }
    if (hasEndedElsewhere()) {
        discard();
        return true;
    }
    if (QFile::exists(m_path) && readFile(m_path, maxRoundFileSize) != m_written
        && !isCopyOfRound(m_path)) {
        // Someone edited the file in mid-round. It is not ours to overwrite.
        if (!moveInto(m_store.setAsideFolder(), m_path))
            return false;
        ++found.damaged;
    }
    return write()
           && (m_round.outcome == Outcome::Unfinished
               || moveInto(m_store.finishedFolder(), m_path));
}

void RoundFile::discard()
{
    if (m_lock && readFile(m_path, maxRoundFileSize) == m_written)
        QFile::remove(m_path);
}

void RoundFile::withdraw()
{
    if (m_written != encode(m_round) && QFile::exists(m_path))
        std::ignore = moveInto(m_store.setAsideFolder(), m_path);
}

bool RoundFile::isCopyOfRound(const QString &path) const
{
    const auto decoded = decode(readFile(path, maxRoundFileSize).value_or(QByteArray()));
    const auto *other = std::get_if<SavedRound>(&decoded);
    return other && other->isSameRound(m_round);
}

bool RoundFile::write()
{
    if (!QDir().mkpath(m_store.unfinishedFolder()) || (!m_lock && claim() != Claim::Ours))
        return false;
    // The end shows the secret. It must reach the file even where that cannot be replaced whole.
    const auto put = m_round.outcome == Outcome::Unfinished ? writeFile : overwriteFile;
    const QByteArray bytes = encode(m_round);
    if (bytes.size() > maxRoundFileSize || !put(m_path, bytes))
        return false;
    m_written = bytes;
    return true;
}

} // namespace hilo
