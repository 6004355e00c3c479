#pragma once

#include "check/report.h"
#include "check/settings.h"

#include <functional>

namespace hilo::check {

class Exam;
class Program;
class Evidence;

/// One row of the table of checks.
struct CheckInfo
{
    /// The programs that a check is for.
    enum class For {
        All,
        Games,    ///< Those that keep a secret.
        Quick,    ///< The quick exercise. Other games have the verdict Absent.
        Classes,  ///< Those with the class HiLoGame. So too.
        Guessers, ///< Those that guess.
    };

    /// What sets a check apart from the rest.
    enum class Kind {
        Usual,
        Advice, ///< Its fault is only ever a warning.
        Slow,   ///< It can use up all the time, so it runs last.
    };

    Check check;
    const char *id;   ///< In JSON and CSV. Never translated.
    const char *name; ///< For people. See nameOf().
    For programs;
    QList<Check> needs;             ///< These must have passed. They stand above it in the table.
    Evidence (*gather)(Exam &exam); ///< Null for those of the class, which its inspector makes.
    Kind kind = Kind::Usual;
};

/// A check's row.
[[nodiscard]] const CheckInfo &infoOf(Check check);
/// A check's id.
[[nodiscard]] QString idOf(Check check);
/// A check's name, in the current language.
[[nodiscard]] QString nameOf(Check check);

/// The checks that a report has under `settings`, in its order.
[[nodiscard]] QList<Check> checksFor(const Settings &settings);

/// Whether a check is only for an exercise that none of `reports` is of, and so is not worth
/// showing.
[[nodiscard]] bool isForOthers(Check check, const QList<Report> &reports);

/// Plays `program`, and gives a finding for each of checksFor(). `begins` hears of each in turn.
[[nodiscard]] Report examine(
    Program &program, const Settings &settings,
    const std::function<void(Check)> &begins = [](Check) {});

} // namespace hilo::check
