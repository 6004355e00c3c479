#pragma once

#include "check/report.h"
#include "game/rules.h"

#include <QStringList>
#include <QThread>

#include <optional>

namespace hilo::check {

/// What to check programs for, and how hard to try.
struct Settings
{
    std::optional<Rules>
        rules;                 ///< The exercise. If empty, each program's own words give the range.
    QStringList answers;       ///< Replies to opening questions, in order.
    QStringList teachersFiles; ///< Given to every program, in place of the student's copies.
    int seconds = 30;          ///< For playing one program.
    int jobs = QThread::idealThreadCount(); ///< Processes at a time.
    std::optional<qint64> seed;             ///< Fixes the clock that C and C++ programs get.
};

/// The checks that `settings` ask for, in the order in which they are reported.
[[nodiscard]] QList<Check> checksFor(const Settings &settings);

} // namespace hilo::check
