#include "check/judge/evidence.h"

namespace hilo::check {

namespace {

/// Why a fault is not proven. Empty if it is.
QString doubtAbout(const Evidence &fault)
{
    if (!fault.doubt.isEmpty())
        return fault.doubt;
    if (fault.trials.made < fault.trials.needed)
        return Evidence::tr("HiLo could not make it happen again.");
    if (fault.basis == Evidence::Basis::Words && !fault.understood)
        return Evidence::tr("HiLo may have misread the program’s words.");
    return fault.basis == Evidence::Basis::Statistical ? fault.testAssumptions() : QString();
}

} // namespace

Evidence Evidence::nothing(const QString &message, const Transcript &transcript)
{
    return {Shows::Nothing, message, transcript};
}

Evidence Evidence::blocked()
{
    return nothing(tr("Not checked, because of another result."));
}

Evidence Evidence::absent(const QString &message)
{
    return {Shows::Absent, message};
}

Evidence Evidence::right(const QString &message, Trials trials)
{
    return {.shows = Shows::Right, .message = message, .trials = trials};
}

Evidence Evidence::observed(const QString &message, const Transcript &transcript, Trials sightings)
{
    return {Shows::Wrong, message, transcript, Basis::Observed, sightings};
}

Evidence Evidence::statistical(const QString &message, const Transcript &transcript,
                               std::function<QString()> testAssumptions)
{
    return {Shows::Wrong,
            message,
            transcript,
            Basis::Statistical,
            {},
            false,
            std::move(testAssumptions)};
}

Evidence Evidence::worded(const QString &message, const Transcript &transcript, bool understood,
                          Trials sightings)
{
    return {Shows::Wrong, message, transcript, Basis::Words, sightings, understood};
}

Evidence Evidence::unless(const QString &reason) const
{
    Evidence doubted = *this;
    if (doubt.isEmpty())
        doubted.doubt = reason;
    return doubted;
}

Finding verdictOn(const Evidence &evidence, Verdict fault)
{
    Finding finding{Verdict::Unsure, evidence.message, evidence.transcript, evidence.place};
    switch (evidence.shows) {
    case Evidence::Shows::Nothing:
        break;
    case Evidence::Shows::Absent:
        finding.verdict = Verdict::Absent;
        break;
    case Evidence::Shows::Right:
        if (evidence.trials.made >= evidence.trials.needed)
            finding.verdict = Verdict::Pass;
        else
            finding.message =
                Evidence::tr("No fault was seen, but only %1 of the %2 trials could be made.")
                    .arg(evidence.trials.made)
                    .arg(evidence.trials.needed);
        break;
    case Evidence::Shows::Wrong:
        if (const QString doubt = doubtAbout(evidence); doubt.isEmpty())
            finding.verdict = fault;
        else
            finding.message =
                Evidence::tr("%1 So this is not proven: %2").arg(doubt, evidence.message);
        break;
    }
    return finding;
}

} // namespace hilo::check
