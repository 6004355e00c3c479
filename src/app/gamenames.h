#pragma once

#include "game/rules.h"

#include <QString>

#include <optional>

namespace hilo {

/// A game's name on the command line and in files. Never translated.
[[nodiscard]] QString keyOf(Game game);

/// The game that keyOf() calls `key`, in any letter case.
[[nodiscard]] std::optional<Game> gameFromKey(const QString &key);

} // namespace hilo
