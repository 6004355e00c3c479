#pragma once

#include "check/report.h"

#include <functional>

namespace hilo::check {

/// How many trials were made, of those that a verdict takes.
struct Trials
{
    qint64 made = 1;
    qint64 needed = 1;
};

/// What a check hands in. It is no verdict: only verdictOn() gives one.
struct Evidence
{
    Q_DECLARE_TR_FUNCTIONS(hilo::check::Evidence)

public:
    /// What it points to.
    enum class Shows { Nothing, Right, Wrong, Absent };
    /// How a fault is known.
    enum class Basis {
        Observed,    ///< The program did it, whatever its words mean.
        Statistical, ///< It is too unlikely to be chance, if the rounds were independent.
        Words,       ///< It follows from what the program's words mean.
    };

    Shows shows = Shows::Nothing;
    QString message = {};
    Transcript transcript = {};
    Basis basis = Basis::Observed;
    Trials trials = {};
    bool understood = false;                       ///< Every word of the clauses that it rests on.
    std::function<QString()> testAssumptions = {}; ///< Says which one does not hold, if any.
    QString doubt = {};                            ///< Why the fault may not be the student's.
    std::optional<Place> place = {};

    /// HiLo could not tell, for this reason.
    [[nodiscard]] static Evidence nothing(const QString &message,
                                          const Transcript &transcript = {});
    /// Nothing, because of what another check found.
    [[nodiscard]] static Evidence blocked();
    /// The program has no such feature, and need not.
    [[nodiscard]] static Evidence absent(const QString &message);
    /// No fault in these trials.
    [[nodiscard]] static Evidence right(const QString &message, Trials trials = {});
    /// A fault that was seen in that many runs.
    [[nodiscard]] static Evidence observed(const QString &message, const Transcript &transcript,
                                           Trials sightings = {});
    /// A fault that rests on chance, with the test of what that assumes.
    [[nodiscard]] static Evidence statistical(const QString &message, const Transcript &transcript,
                                              std::function<QString()> testAssumptions);
    /// A fault that was read from words.
    [[nodiscard]] static Evidence worded(const QString &message, const Transcript &transcript,
                                         bool understood, Trials sightings = {});

    /// The same evidence, with `reason` to doubt it unless that is empty.
    [[nodiscard]] Evidence unless(const QString &reason) const;
};

/// The gate: the one place that turns evidence into a verdict, which for a proven fault is `fault`.
/// May throw TimeUp.
[[nodiscard]] Finding verdictOn(const Evidence &evidence, Verdict fault);

} // namespace hilo::check
