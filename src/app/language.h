#pragma once

#include <QString>

namespace hilo {

/// Loads the English catalogue, which turns "%n guess(es)" into "1 guess" or "6 guesses".
/// Needs an application object.
void installLanguage();

} // namespace hilo
