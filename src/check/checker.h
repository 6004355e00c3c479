#pragma once

#include "check/handin/submissions.h"
#include "check/report.h"
#include "check/settings.h"

#include <functional>

namespace hilo::check {

/// Hears that a program has been checked, and which of them it was. Calls come one at a time, from
/// any thread.
using Listener = std::function<void(qsizetype index, const Report &report)>;

/// Builds and plays each submission, as many at a time as `settings` allow. Once `isCancelled` says
/// so it stops, and tells of no more. No process or temporary file outlives it.
void checkAll(const QList<Submission> &submissions, const Settings &settings,
              const Listener &listener, const std::function<bool()> &isCancelled);

} // namespace hilo::check
