#pragma once

#include "check/handin/source.h"
#include "check/process/program.h"

namespace hilo::check {

/// A sentence on the slip in a Java file that explains `symptom`. Empty if it shows none.
[[nodiscard]] QString slipInJava(Symptom symptom, const Source &source);

/// The same for C and C++.
[[nodiscard]] QString slipInC(Symptom symptom, const Source &source);

} // namespace hilo::check
