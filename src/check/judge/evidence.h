#pragma once

#include "check/judge/thresholds.h"
#include "check/report.h"

namespace hilo::check {

/// How many trials were made, of those that a verdict takes.
struct Trials
{
    constexpr Trials(qint64 trials, qint64 threshold) : made(trials), needed(threshold) {}

    /// Whether they are enough.
    [[nodiscard]] constexpr bool suffice() const { return made >= needed; }

    qint64 made;
    qint64 needed;
};

/// For what is read off the source or the compiled class, which no second look would change.
constexpr Trials byInspection{1, 1};

/// For what a program did once and, if `again`, a second time.
[[nodiscard]] constexpr Trials seen(bool again = false)
{
    return {again ? 2 : 1, thresholds::sightings};
}

/// What a check hands in. It is no verdict: only verdictOn() gives one. Each way to make it takes
/// all the conditions of its kind.
class Evidence
{
    Q_DECLARE_TR_FUNCTIONS(hilo::check::Evidence)

public:
    /// What it points to.
    enum class Shows { Nothing, Right, Wrong, Absent };

    /// HiLo could not tell, for this reason.
    [[nodiscard]] static Evidence nothing(const QString &message, const Transcript &transcript = {},
                                          Advice advice = Advice::None);
    /// What a compiler or this machine has said, which no second look would change.
    [[nodiscard]] static Evidence reported(const Finding &obstacle)
    {
        return {obstacle.isFault() ? Shows::Wrong : Shows::Nothing, obstacle, byInspection};
    }
    /// Nothing, because of what another check found.
    [[nodiscard]] static Evidence blocked();
    /// The program has no such feature, and need not.
    [[nodiscard]] static Evidence absent(const QString &message)
    {
        return {Shows::Absent, {.message = message}, {0, 0}};
    }
    /// No fault in these trials.
    [[nodiscard]] static Evidence right(const QString &message, Trials trials)
    {
        return {Shows::Right, {.message = message}, trials};
    }
    /// A fault that was seen in that many runs, whatever the program's words mean.
    [[nodiscard]] static Evidence observed(const QString &message, const Transcript &transcript,
                                           Trials sightings)
    {
        return {Shows::Wrong, {.message = message, .transcript = transcript}, sightings};
    }
    /// A fault that was read from words, all of which must be `understood`.
    [[nodiscard]] static Evidence worded(const QString &message, const Transcript &transcript,
                                         bool understood, Trials sightings);
    /// A fault that is too unlikely to be chance in that many rounds. `falseAssumption` is what the
    /// test of their independence found, and is empty if it found nothing.
    [[nodiscard]] static Evidence statistical(const QString &message, const Transcript &transcript,
                                              Trials rounds, const QString &falseAssumption)
    {
        return observed(message, transcript, rounds).unless(falseAssumption);
    }

    /// What several trials show together: the surest fault, or else a doubt, or else that it is
    /// right. Each trial that shows the same counts towards that.
    [[nodiscard]] static std::optional<Evidence> worstOf(const QList<Evidence> &trials);

    /// The same evidence, with `reason` to doubt a fault unless that is empty.
    [[nodiscard]] Evidence unless(const QString &reason) const;
    /// The same, with the line that it is about.
    [[nodiscard]] Evidence at(const std::optional<Place> &place) const;
    /// The same, after that many trials.
    [[nodiscard]] Evidence after(qint64 trials) const;
    /// The same, of a fault that is only ever a warning.
    [[nodiscard]] Evidence asWarning() const;

    /// What it points to.
    [[nodiscard]] Shows shows() const { return m_shows; }
    /// Whether it points there with all its trials, and no doubt.
    [[nodiscard]] bool proves(Shows what) const;

    /// The gate: the one place that turns evidence into a verdict. A proven fault gets `fault`.
    friend Finding verdictOn(const Evidence &evidence, Verdict fault);

private:
    Evidence(Shows shows, Finding finding, Trials trials)
        : m_shows(shows), m_finding(std::move(finding)), m_trials(trials)
    {}

    Shows m_shows;
    Finding m_finding;
    Trials m_trials;
    QString m_doubt;
    bool m_isWarning = false;
};

} // namespace hilo::check
