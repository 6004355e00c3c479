#pragma once

#include "check/handin/submissions.h"
#include "check/handin/workshop.h"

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
    /// See Program::excuseFor(). May throw TimeUp.
    [[nodiscard]] QString excuseFor(const QString &output) const;
    /// See Program::slipBehind().
    [[nodiscard]] QString slipBehind(Symptom symptom) const;

private:
    Submission m_submission;
    Workshop m_workshop;
};

} // namespace hilo::check
