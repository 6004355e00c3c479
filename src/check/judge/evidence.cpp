#include "check/judge/evidence.h"

namespace hilo::check {

Evidence Evidence::nothing(const QString &message, const Transcript &transcript, Advice advice)
{
    return {
        Shows::Nothing, {.message = message, .transcript = transcript, .advice = advice}, {0, 0}};
}

Evidence Evidence::blocked()
{
    return {Shows::Nothing,
            {.message = tr("Not checked, because of another result."), .isBlocked = true},
            {0, 0}};
}

Evidence Evidence::worded(const QString &message, const Transcript &transcript, bool understood,
                          Trials sightings)
{
    return observed(message, transcript, sightings)
        .unless(understood ? QString() : tr("HiLo may have misread the program’s words."));
}

std::optional<Evidence> Evidence::worstOf(const QList<Evidence> &trials)
{
    const auto weight = [](const Evidence &each) {
        return std::tuple(each.m_shows == Shows::Wrong, each.m_shows == Shows::Nothing,
                          each.m_doubt.isEmpty());
    };
    const auto worst = std::ranges::max_element(trials, {}, weight);
    if (worst == trials.end())
        return std::nullopt;
    return worst->after(std::ranges::count(trials, weight(*worst), weight));
}

Evidence Evidence::unless(const QString &reason) const
{
    Evidence changed = *this;
    if (m_shows == Shows::Wrong && m_doubt.isEmpty())
        changed.m_doubt = reason;
    return changed;
}

Evidence Evidence::at(const std::optional<Place> &place) const
{
    Evidence changed = *this;
    changed.m_finding.place = place;
    return changed;
}

Evidence Evidence::after(qint64 trials) const
{
    Evidence changed = *this;
    changed.m_trials.made = trials;
    return changed;
}

Evidence Evidence::asWarning() const
{
    Evidence changed = *this;
    changed.m_isWarning = true;
    return changed;
}

bool Evidence::proves(Shows what) const
{
    return m_shows == what && m_trials.suffice() && m_doubt.isEmpty();
}

Finding verdictOn(const Evidence &evidence, Verdict fault)
{
    using Shows = Evidence::Shows;
    Finding finding = evidence.m_finding;
    if (constexpr qsizetype kept = 30; finding.transcript.size() > 3 * kept)
        finding.transcript = finding.transcript.first(kept)
                             + Transcript{{Passage::By::Narrator, "…"}}
                             + finding.transcript.last(kept + 1);
    if (evidence.proves(Shows::Right))
        finding.verdict = Verdict::Pass;
    else if (evidence.proves(Shows::Wrong))
        finding.verdict = evidence.m_isWarning ? Verdict::Warn : fault;
    else if (evidence.m_shows == Shows::Absent)
        finding.verdict = Verdict::Absent;
    else if (evidence.m_shows == Shows::Right)
        finding.message =
            Evidence::tr("No fault was seen, but only %1 of the %2 trials could be made.")
                .arg(evidence.m_trials.made)
                .arg(evidence.m_trials.needed);
    else if (evidence.m_shows == Shows::Wrong)
        finding.message = Evidence::tr("%1 So this is not proven: %2")
                              .arg(evidence.m_doubt.isEmpty()
                                       ? Evidence::tr("HiLo could not make it happen again.")
                                       : evidence.m_doubt,
                                   finding.message);
    return finding;
}

} // namespace hilo::check
