#include "support/cases.h"

#include <QFile>

namespace hilo::testing {

QByteArray readCase(const QString &name)
{
    QFile file(HILO_TESTS_DIR "/cases/" + name);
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

} // namespace hilo::testing
