#include "support/cases.h"

#include <QDir>

namespace hilo::testing {

QByteArray readCase(const QString &name)
{
    return contentsOf(HILO_TESTS_DIR "/cases/" + name);
}

QByteArray contentsOf(const QString &path)
{
    QFile file(path);
    if (!file.open(QIODevice::ReadOnly))
        qFatal("Cannot read %s", qPrintable(file.fileName()));
    return file.readAll();
}

QList<QStringList> readTable(const QString &name)
{
    QList<QStringList> rows;
    for (const QString &line : QString::fromUtf8(readCase(name)).split('\n', Qt::SkipEmptyParts))
        rows.append(line.split('\t'));
    return rows.sliced(1);
}

SecretSource always(int secret)
{
    return [secret](Range) { return secret; };
}

void halve(GameModel &model)
{
    for (int tries = 0; model.isPlaying() && tries < 100; ++tries)
        model.guess(model.round().candidates().middle());
}

SavedRound finishedRound(const QList<int> &guesses, const Rules &rules, Origin origin)
{
    return {{rules, 10}, guesses, guesses.endsWith(10) ? Outcome::Won : Outcome::GaveUp,
            origin,      false,   QDateTime::fromString("2026-12-25T09:30:00Z", Qt::ISODate),
            {}};
}

void put(const QString &path, const QByteArray &bytes)
{
    QFile file(path);
    if (!QFileInfo(path).dir().mkpath(".") || !file.open(QIODevice::WriteOnly)
        || file.write(bytes) != bytes.size())
        qFatal("Cannot write %s", qPrintable(path));
}

QStringList filesIn(const QString &folder)
{
    QStringList paths;
    for (const QFileInfo &file : QDir(folder).entryInfoList({"*.json"}))
        paths << file.filePath();
    return paths;
}

} // namespace hilo::testing
