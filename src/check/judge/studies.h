#pragma once

// What the checks of a game find out about it, each thing once. See Exam::study().

#include "check/judge/exam.h"
#include "check/talk/questions.h"

namespace hilo::check {

/// The way through the opening questions, and the range. In opening.cpp.
struct Opening
{
    explicit Opening(Exam &exam);

    Manners manners;
    QString text; ///< All that the program says on the way.
    Output last;  ///< Where the way ended.
    Transcript transcript;
    std::optional<Range> range;
    bool rangeIsSure = false; ///< It was given, or the words leave no doubt of it.
    bool guessedName = false; ///< HiLo gave a name to a question that it could not read.
};

/// The replies to one pair of guesses, over several fresh runs. In learning.cpp.
struct Survey
{
    /// Makes the two guesses in run after run, now the one first and now the other.
    [[nodiscard]] static Survey of(Program &program, const Manners &manners, qint64 low,
                                   qint64 high);

    /// Whether its last run neither asked for anything nor ended.
    [[nodiscard]] bool hangs() const;

    QList<Replies::Sample> samples;
    Transcript transcript; ///< Of the first run.
};

/// What the program says to a guess that is too low, and to one that is too high. In learning.cpp.
struct Learning
{
    explicit Learning(Exam &exam);

    /// Why the round may not be the one that the student meant, since HiLo made up an answer.
    [[nodiscard]] QString doubt() const;

    Manners manners;
    std::optional<Replies> replies;
    Survey ends;           ///< Of the two ends of the range.
    bool oneReply = false; ///< Both always get one and the same hint.
    bool madeUp = false;   ///< One of the opening answers.
};

/// Rounds that would show a secret that moves, and how many tries there are. In hints.cpp.
struct Probing
{
    explicit Probing(Exam &exam);

    /// Why the two kinds of reply may not be hints about one round.
    [[nodiscard]] static QString doubt(Exam &exam);

    Player player;
    QList<Played> contradictions;
    int agreeing = 0; ///< Hints that fitted an earlier one.
};

/// Rounds that were played to win, sorted by how they ended. In win.cpp.
struct Attempts
{
    explicit Attempts(Exam &exam);

    /// Whether rounds can be won, so that a secret can be told from its neighbours.
    [[nodiscard]] bool canBeWon() const { return !won.isEmpty() && cornered.isEmpty(); }

    QList<Played> won;
    QList<Played> cornered;
    QList<Played> broken;
    QList<Played> outside;
};

/// Rounds that were played until their secret changed, or until it was plain that it never does.
/// In varies.cpp.
struct Series
{
    /// Plays `next` round after round, a second apart once two have been alike.
    [[nodiscard]] static Series of(Exam &exam, const std::function<Played()> &next);

    /// Why the one secret may be HiLo's own doing.
    [[nodiscard]] QString doubt(Exam &exam) const;

    bool changes = false;
    QList<Played> alike; ///< Too many with one secret to be chance. Else empty.
    int rounds = 0;
};

/// Whether each run has its own secret. In varies.cpp.
struct Variety
{
    explicit Variety(Exam &exam);

    Series runs;
    bool seedsFromClock = false; ///< Runs within one second share a secret.
};

/// A run whose first round is over.
struct Finished
{
    Talk talk;
    Played round;
};

/// How the program gets from one round to the next. In rematch.cpp.
struct Rematch
{
    /// What follows a win.
    enum class Way {
        Unknown,    ///< No round could be finished.
        None,       ///< The program ends.
        Unasked,    ///< A new round.
        Asked,      ///< A question, to which `yes` brings a new round.
        Unanswered, ///< A question, to which nothing that HiLo tried does.
    };

    explicit Rematch(Exam &exam);

    /// Plays fresh runs until one has finished its round in the usual way.
    [[nodiscard]] std::optional<Finished> finishRound(Exam &exam) const;
    /// Whether there are later rounds to play.
    [[nodiscard]] bool isOffered() const { return way == Way::Unasked || way == Way::Asked; }
    /// Starts the next round, if `talk` has come to the place for that.
    [[nodiscard]] bool goOn(Talk &talk) const;
    /// Whether the program takes guesses. Finding out spoils the run.
    [[nodiscard]] static bool isInRound(Exam &exam, Talk &talk);

    Way way = Way::Unknown;
    Played first; ///< A round that was won.
    std::optional<QString> yes;
    Output afterYes;    ///< What that brought, or else what the first answer tried did.
    Transcript refusal; ///< The run of that first answer.
    Series rounds;      ///< In one run. Neither changing nor alike if that broke off.
};

/// A run that has ended or broken before its first guess. %1 in `message` says how.
[[nodiscard]] Evidence earlyEnd(const Exam &exam, const QString &message, const Output &last,
                                const Transcript &transcript);
/// A run that did not get past its opening questions.
[[nodiscard]] Evidence stuckInOpening(const Transcript &transcript);
/// A program whose range is not known.
[[nodiscard]] Evidence noRange(const Opening &opening);
/// A sentence to add to a message, if the source shows the cause of `symptom`.
[[nodiscard]] QString slipBehind(const Exam &exam, Symptom symptom);

} // namespace hilo::check
