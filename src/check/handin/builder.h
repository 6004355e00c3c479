#pragma once

#include "check/handin/source.h"
#include "check/handin/submissions.h"
#include "check/process/process.h"
#include "check/report.h"

#include <QTemporaryDir>

#include <variant>

namespace hilo::check {

/// Builds one submission in a temporary folder, which lasts as long as it does.
class Builder
{
    Q_DECLARE_TR_FUNCTIONS(hilo::check::Builder)

public:
    /// The variable that tells a C or C++ program's time() where to start.
    static constexpr auto clockVariable = "HILO_CLOCK";

    /// A builder that stops when `budget` says so.
    Builder(Submission submission, Budget budget);

    /// How to run the program, or why it cannot be. May throw TimeUp.
    [[nodiscard]] std::variant<Command, Obstacle> build();
    /// See Program::excuseFor().
    [[nodiscard]] QString excuseFor(const QString &output) const;
    /// See Program::slipBehind().
    [[nodiscard]] QString slipBehind(Symptom symptom) const;

private:
    [[nodiscard]] bool copyFiles();
    [[nodiscard]] bool put(const QString &name, const QByteArray &bytes) const;
    [[nodiscard]] std::variant<Command, Obstacle> buildJava() const;
    [[nodiscard]] std::variant<Command, Obstacle> buildPython() const;
    [[nodiscard]] std::variant<Command, Obstacle> buildNative() const;
    [[nodiscard]] Command command(const QString &program, const QStringList &arguments) const;
    [[nodiscard]] Output runTool(const QString &program, const QStringList &arguments) const;
    [[nodiscard]] Obstacle failure(const Output &output) const;
    [[nodiscard]] static Obstacle missing(const QString &tool);

    Submission m_submission;
    Budget m_budget;
    QTemporaryDir m_folder;
    QList<Source> m_sources;
    QStringList m_names; ///< Of their copies.
};

/// Why `complaint`, from a compiler or a program that did not start, may not be the student's
/// fault. Empty if nothing excuses it.
[[nodiscard]] QString excuseFor(const QString &complaint, const QList<Source> &sources);

} // namespace hilo::check
