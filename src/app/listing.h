#pragma once

#include "game/search.h"

#include <QString>

namespace hilo {

/// The languages in which the search can be shown.
enum class CodeLanguage { Java, Python, Cpp };

/// A line of the search as a student would write it.
struct CodeLine
{
    QString text;
    std::optional<Search::Line> role = {}; ///< Empty for a closing brace.
    bool slipped = false;
};

/// The body of a function that does what search() does. It calls `ask()`, and uses the constants
/// `CORRECT`, `TOO_LOW` and `NOT_FOUND`.
[[nodiscard]] QList<CodeLine> listing(CodeLanguage language, Range range, Slip slip);

} // namespace hilo
