#pragma once

#include "check/checker.h"
#include "check/checks.h"

namespace hilo::testing {

/// A real program with so many runs in place of seconds, so that a busy machine changes no verdict.
class Rehearsal : public check::Program
{
public:
    /// The report on a submission, within that many runs.
    [[nodiscard]] static check::Report of(const check::Submission &submission,
                                          check::Settings settings, qint64 runs)
    {
        settings.seconds = check::Settings::maxSeconds;
        Rehearsal program(check::buildProgram(submission, settings), runs);
        return check::examine(program, settings);
    }

    check::BuildNotes notes() const override { return m_real->notes(); }
    std::unique_ptr<check::Run> start(const std::optional<check::Steering> &steering) override
    {
        if (m_runsLeft-- <= 0)
            throw check::TimeUp();
        return m_real->start(steering);
    }
    void awaitNextSecond() override {}
    std::optional<check::Finding> excuseFor(const QString &output) const override
    {
        return m_real->excuseFor(output);
    }
    check::Place placeOf(const check::Draw &draw) const override { return m_real->placeOf(draw); }
    QString causeOf(check::Symptom symptom, const QString &output) const override
    {
        return m_real->causeOf(symptom, output);
    }

private:
    Rehearsal(std::unique_ptr<check::Program> real, qint64 runs)
        : m_real(std::move(real)), m_runsLeft(runs)
    {}

    std::unique_ptr<check::Program> m_real;
    qint64 m_runsLeft;
};

} // namespace hilo::testing
