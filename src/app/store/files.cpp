#include "app/store/files.h"

#include <QDir>
#include <QSaveFile>

#include <csignal>

namespace hilo {

namespace {

bool save(QSaveFile &file, const QByteArray &bytes)
{
    // Flushed first: in Qt 6.4 commit() overlooks a full disk, and puts a cut file in place.
    return file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush()
           && file.commit();
}

} // namespace

std::optional<QByteArray> readFile(const QString &path, qsizetype limit)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        return std::nullopt;
    const QByteArray bytes = file.read(std::min<qint64>(file.size(), limit + 1));
    return file.error() == QFile::NoError ? std::optional(bytes) : std::nullopt;
}

bool writeFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    return save(file, bytes);
}

bool overwriteFile(const QString &path, const QByteArray &bytes)
{
    QSaveFile file(path);
    file.setDirectWriteFallback(true);
    return save(file, bytes);
}

bool overwriteFiles(const QString &folder, const QMap<QString, QByteArray> &files)
{
    bool written = QDir().mkpath(folder);
    for (auto each = files.begin(); each != files.end(); ++each)
        written = overwriteFile(QDir(folder).filePath(each.key()), *each) && written;
    return written;
}

void surviveFileSizeLimit()
{
#ifdef SIGXFSZ
    std::signal(SIGXFSZ, SIG_IGN);
#endif
}

bool moveInto(const QString &folder, const QString &path)
{
    const QDir target(folder);
    const QFileInfo source(path);
    QString name = source.fileName();
    for (int copy = 2; target.exists(name); ++copy)
        name = source.completeBaseName() + '-' + QString::number(copy) + '.' + source.suffix();
    return target.mkpath(".") && QFile::rename(path, target.filePath(name));
}

} // namespace hilo
