#pragma once

#include "check/handin/students.h"
#include "check/handin/submissions.h"

namespace hilo::check {

/// Why a file, or a folder that cannot be read, gives no program.
[[nodiscard]] QString problemWith(const File &file);

/// Whether a file that may hold a program could not be unpacked.
[[nodiscard]] bool isLost(const File &file);

/// The row of a student in whose hand-in no program was found.
[[nodiscard]] Submission rowWithoutProgram(const HandIn &handIn);

/// Why a program that needs a file called `name` is not built.
[[nodiscard]] QString doubtAbout(const QString &name);

} // namespace hilo::check
