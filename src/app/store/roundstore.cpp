#include "app/store/roundstore.h"

#include "app/store/files.h"

#include <QDirIterator>
#include <QThread>

namespace hilo {

void RoundStore::read(const QString &path, History &history) const
{
    const std::optional<QByteArray> bytes = readFile(path, maxRoundFileSize);
    if (!bytes) {
        ++history.skipped;
        return;
    }
    auto decoded = decode(*bytes);
    if (auto *round = std::get_if<SavedRound>(&decoded)) {
        history.rounds.append(std::move(*round));
        history.paths.append(path);
    } else if (std::get<Unreadable>(decoded) == Unreadable::Damaged
               && moveInto(setAsideFolder(), path)) {
        ++history.damaged;
    } else {
        ++history.skipped;
    }
}

History RoundStore::history() const
{
    History history;
    // No name filter: that is a QRegularExpression, and in a MinGW build a thread that has used one
    // does not end cleanly, after which the program hangs on exit.
    QDirIterator files(finishedFolder(), QDir::Files);
    while (files.hasNext() && !QThread::currentThread()->isInterruptionRequested()) {
        if (const QString path = files.next(); path.endsWith(".json"))
            read(path, history);
    }
    return history;
}

History RoundStore::clearHistory() const
{
    const History before = history();
    for (const QString &path : before.paths)
        QFile::remove(path);
    History after = history();
    after.damaged += before.damaged;
    return after;
}

bool RoundStore::markCodeKnown(const QString &code) const
{
    // An empty file for each code: making one is atomic, and nothing has to be read.
    const QDir codes(m_folder + "/codes");
    QFile marker(codes.filePath(code));
    const bool isNew = codes.mkpath(".") && marker.open(QIODevice::NewOnly);
    return !isNew && marker.exists();
}

} // namespace hilo
