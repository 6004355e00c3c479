#pragma once

#include "check/judge/evidence.h"
#include "check/judge/thresholds.h"
#include "check/settings.h"
#include "check/talk/player.h"
#include "game/javarandom.h"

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
    /// A fresh run of a game, at its first guess.
    [[nodiscard]] Talk talk();
    /// Who plays it. The study Learning must have found its replies.
    [[nodiscard]] Player &player();
    /// Plays a round in a fresh run, with these guesses first.
    [[nodiscard]] Played play(const QList<qint64> &first = {});
    /// A guess in the middle half of the range. With each another, one secret gives rounds of
    /// several lengths.
    [[nodiscard]] int anyOpeningGuess();

    /// A run that ended in `state`, as evidence. %1 in `message` becomes "the program crashes" or
    /// the like. One that is merely silent may be slow, and this machine may be to blame for a
    /// crash.
    [[nodiscard]] Evidence mishap(const QString &message, State state, const Transcript &transcript,
                                  Trials sightings = {}) const;
    /// "the program crashes", "the program prints without end" and so on.
    [[nodiscard]] static QString wordsFor(State state);
    /// The transcripts of several runs as one.
    [[nodiscard]] static Transcript joined(const QList<Transcript> &runs);
    /// For a check whose rounds did not go far enough.
    [[nodiscard]] static Evidence tooFewRounds();

private:
    Program &m_program;
    const Settings &m_settings;
    Report m_figures;
    std::map<std::type_index, std::shared_ptr<const void>> m_studies;
    std::optional<Player> m_player;
    JavaRandom m_random{1};
};

/// The round with the fewest guesses, which makes the shortest transcript.
[[nodiscard]] const Played &shortestOf(const QList<Played> &rounds);

} // namespace hilo::check
