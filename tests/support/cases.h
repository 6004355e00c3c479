#pragma once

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

} // namespace hilo::testing
