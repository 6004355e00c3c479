#pragma once

#include "app/store/savedround.h"
#include "game/gamemodel.h"

#include <QStringList>

namespace hilo::testing {

/// The bytes of a file in tests/cases.
QByteArray readCase(const QString &name);

/// The rows of a tab-separated file in tests/cases, without its heading.
QList<QStringList> readTable(const QString &name);

/// A source that always picks `secret`.
SecretSource always(int secret);

/// Guesses the middle of what is left until the round is over, or has gone on far too long.
void halve(GameModel &model);

/// A round whose secret is 10. It is won if the last guess is, and given up otherwise.
SavedRound finishedRound(const QList<int> &guesses, const Rules &rules = Rules(),
                         Origin origin = Origin::Random);

/// Writes a file, and the folders above it.
void put(const QString &path, const QByteArray &bytes);
/// A file's bytes.
QByteArray contentsOf(const QString &path);
/// The paths of the JSON files in a folder.
QStringList filesIn(const QString &folder);

} // namespace hilo::testing
