#pragma once

#include "check/judge/exam.h"

namespace hilo::check {

/// Settles Check::Range in a few runs, by choosing what the program's random generator gives.
/// Nothing if that proves nothing, and secrets must be counted.
[[nodiscard]] std::optional<Evidence> rangeBySteering(Exam &exam);

} // namespace hilo::check
