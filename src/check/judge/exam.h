#pragma once

#include "check/judge/evidence.h"
#include "check/settings.h"
#include "check/talk/player.h"
#include "game/javarandom.h"

#include <atomic>
#include <map>
#include <typeindex>

namespace hilo::check {

/// What the checks of one program share: the program, and what has been found out about it.
///
/// Checks do not talk to each other. What several need to know is a *study*: a struct that finds
/// it out in its constructor, when the first of them asks. So no check depends on another's having
/// run before it.
class Exam
{
    Q_DECLARE_TR_FUNCTIONS(hilo::check::Exam)

public:
    /// Both must outlive the exam.
    Exam(Program &program, const Settings &settings) : m_program(program), m_settings(settings) {}

    /// The program.
    [[nodiscard]] Program &program() const { return m_program; }
    /// What it is checked for.
    [[nodiscard]] const Settings &settings() const { return m_settings; }
    /// The report, for the range and the figures of its pictures. Its findings are not in it yet.
    [[nodiscard]] Report &figures() { return m_figures; }

    /// The study of that type, which is made now if it has not been. May throw TimeUp.
    template <typename Study>
    [[nodiscard]] const Study &study()
    {
        if (!m_studies.contains(typeid(Study)))
            m_studies.emplace(typeid(Study), std::make_shared<const Study>(*this));
        return *static_cast<const Study *>(m_studies.at(typeid(Study)).get());
    }

    /// The range that is played. The study Opening must have found one.
    [[nodiscard]] Range range();
    /// Why no fault can be held against the program, if HiLo made up an answer to get into it.
    [[nodiscard]] QString doubt();
    /// A steering that no run has had yet. Several threads may call it.
    [[nodiscard]] Steering freshSteering() { return {.seed = ++m_seeds, .shares = {}}; }
    /// A run of a game with such a steering, at its first guess.
    [[nodiscard]] Talk talk();
    /// Who plays it. The study Opening must have found its replies.
    [[nodiscard]] Player &player();

    /// A run that has played the first round of `setup`, if that ends as it should.
    [[nodiscard]] std::optional<Talk> afterFirstRound(const Setup &setup);
    /// Plays the round of `setup`, as Player::play() does.
    [[nodiscard]] Played play(const Setup &setup, const QList<qint64> &first = {},
                              Player::Then then = Player::Then::Halve,
                              std::optional<Range> within = {});
    /// Plays a round with a fresh steering, from any opening guess.
    [[nodiscard]] Played playAny() { return play({freshSteering()}, {anyOpeningGuess()}); }
    /// Plays the round of `setup` to win it. If the tries run out, the search goes on in another
    /// run, which has the same secret. The last round is the one that got furthest.
    [[nodiscard]] QList<Played> findSecret(const Setup &setup, QList<qint64> first,
                                           std::optional<Range> within = {});
    /// A guess in the middle half of the range. With each another, one secret gives rounds of
    /// several lengths.
    [[nodiscard]] int anyOpeningGuess();

    /// Says what is wrong with one round, if anything is, as having been seen() once.
    using Judge = std::function<std::optional<Evidence>(const Played &)>;
    /// What `judge` finds in the shortest of `rounds` that has a fault, if possible one beyond
    /// doubt. If no other has one, that round is played again for a second sighting.
    [[nodiscard]] std::optional<Evidence> faultIn(QList<Played> rounds, const Judge &judge);

    /// A sentence to add to a message, if the source shows the cause of `symptom`.
    [[nodiscard]] QString causeOf(Symptom symptom, const Transcript &run = {}) const;
    /// A run that ended in `state`, as evidence. %1 in `message` becomes "the program crashes" or
    /// the like. One that is merely silent may be slow, and this machine may be to blame for a
    /// crash.
    [[nodiscard]] Evidence mishap(const QString &message, State state, const Transcript &transcript,
                                  Trials sightings) const;
    /// Why this machine may be to blame for a run that has broken so. Empty if it is not.
    [[nodiscard]] QString excuseFor(const Transcript &transcript) const
    {
        return m_program.excuseFor(textOf(transcript)).value_or(Finding()).message;
    }
    /// "the program crashes", "the program prints without end" and so on.
    [[nodiscard]] static QString wordsFor(State state);
    /// The transcripts of several runs as one.
    [[nodiscard]] static Transcript joined(const QList<Transcript> &runs);
    /// For a check whose rounds did not go far enough.
    [[nodiscard]] static Evidence tooFewRounds()
    {
        return Evidence::nothing(tr("Too few of its rounds could be followed to the end."));
    }

private:
    Program &m_program;
    const Settings &m_settings;
    Report m_figures;
    std::map<std::type_index, std::shared_ptr<const void>> m_studies;
    std::optional<Player> m_player;
    JavaRandom m_random{1};
    std::atomic_int m_seeds = 0;
};

/// The numbers from `low` to `high`, as far as an int can hold them.
[[nodiscard]] Range rangeOf(qint64 low, qint64 high);

} // namespace hilo::check
