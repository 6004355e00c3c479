#pragma once

namespace hilo {

/// The three ways to play: find a secret, catch the dodger, or let HiLo guess.
enum class Mode { Secret, Dodger, Reverse };

} // namespace hilo
