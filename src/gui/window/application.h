#pragma once

namespace hilo {

/// Gives the application HiLo's icon, its style, and its ways with keys and screen readers.
/// Call once, before the first widget is made.
void setUpApplication();

} // namespace hilo
