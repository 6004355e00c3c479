#pragma once

#include "check/process/program.h"
#include "game/round.h"

#include <QHash>
#include <QSet>

namespace hilo::check {

/// What a program's replies mean, learnt from how it behaves and not from what it says.
///
/// "Too low" is whatever it usually says to the lowest number. Clauses that were learnt that way
/// are familiar, and only replies made wholly of them can convict a program. The rest help to find
/// the way.
class Replies
{
public:
    /// The replies to a low and a high guess in one run.
    struct Sample
    {
        Output toLow;
        Output toHigh;
        bool lowFirst = true;
        Transcript transcript = {};

        /// The reply to the run's first guess.
        [[nodiscard]] const Output &first() const { return lowFirst ? toLow : toHigh; }
        /// The reply to its second.
        [[nodiscard]] const Output &second() const { return lowFirst ? toHigh : toLow; }
    };

    /// What one reply says.
    struct Reading
    {
        std::optional<Hint> side; ///< Too low or too high.
        bool isFamiliar = false;  ///< Nothing in it is new.
        bool goesOn = false;      ///< It ends in a prompt for another guess.
        bool praises = false;     ///< Something new in it says that the guess was right.
        bool tellsOfLoss = false; ///< Something new in it says that the round is lost.
    };

    /// Learns from `samples`, if they tell the two sides apart.
    [[nodiscard]] static std::optional<Replies> learn(const QList<Sample> &samples);

    /// Reads a reply.
    [[nodiscard]] Reading read(const Output &reply) const;
    /// The one side whose learnt clauses are among these, if there is just one.
    [[nodiscard]] std::optional<Hint> learntSideOf(const QStringList &clauses) const;
    /// The learnt clauses of a side.
    [[nodiscard]] QStringList clausesFor(Hint side) const;
    /// Whether the two sides have words of direction, and so are surely that and not "warm, cold".
    [[nodiscard]] bool nameDirections() const { return m_lowSoundsLike.has_value(); }

    /// Notes a reply after which the round turned out to go on.
    void notePrompt(const Output &reply);
    /// Notes a reply to the right guess.
    void noteWin(const Output &reply);
    /// Notes a reply that was surely no win.
    void noteNoWin(const Output &reply);
    /// Whether a reply has a clause that only wins have had, and none that only other endings have.
    [[nodiscard]] bool isKnownWin(const Output &reply) const;

private:
    [[nodiscard]] bool learnByWords(const QList<Sample> &samples);
    [[nodiscard]] bool learnByHabit(const QList<Sample> &samples);
    [[nodiscard]] std::optional<Hint> likelySideOf(const QStringList &clauses) const;

    QHash<QString, Hint> m_sides;
    QSet<QString> m_familiar;
    QSet<QString> m_prompts;
    std::optional<Hint> m_lowSoundsLike; ///< What the words for a low guess say, right or not.
    QSet<QString> m_wins;
    QSet<QString> m_noWins;
};

} // namespace hilo::check
