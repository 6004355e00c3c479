#pragma once

// What the checks of a game find out about it, each thing once. See Exam::study().

#include "check/judge/exam.h"
#include "check/talk/questions.h"

namespace hilo::check {

/// The replies to one pair of guesses, over several runs.
struct Survey : QList<Replies::Sample>
{
    /// How many of the runs ended in this state.
    [[nodiscard]] qsizetype runsEndingIn(State state) const;
    /// Whether it fell silent, or was stuck in a loop twice. Once may be a guess that was the
    /// secret.
    [[nodiscard]] bool hangs() const;
    /// Whether any run's first guess got a hint.
    [[nodiscard]] bool hintsAtOnce() const;
    /// Whether the words of its first or second replies point both ways, as those to guesses do.
    [[nodiscard]] bool
    hasHints(decltype(&Replies::Sample::first) reply = &Replies::Sample::first) const;
};

/// One way through a program's opening questions, and what it says to guesses at the end of that.
struct WayIn
{
    Script script;
    QStringList texts;         ///< What was said before each answer, and after the last.
    qsizetype answersUsed = 0; ///< Of the user's.
    qsizetype settled = 0;     ///< The first text after the last answer that may choose the range.
    bool hasChosen = false;    ///< HiLo took one of the options that a question offered.
    bool isMadeUp = false;     ///< HiLo gave an answer that nothing offered.
    bool isSteered = false;    ///< Draws were seen.
    Output last;
    Transcript transcript;
    std::optional<Range> range;
    Survey ends;                    ///< Of the two ends of that.
    std::optional<Replies> replies; ///< To a guess that is too low, and to one that is too high.
    bool hasOneHint = false;        ///< In one order or the other, both usually get the same hint.
};

/// Learns the replies of a way with a range, from the two ends of that. In survey.cpp.
void learnFromEnds(Exam &exam, WayIn &way);
/// Tries pairs that get round a mistake at an end or a secret far outside, and other secrets.
void learnPatiently(Exam &exam, WayIn &way);
/// Whether both guesses of a run get one and the same hint.
[[nodiscard]] bool getsOneHint(const Replies::Sample &run);
/// Whether it plainly asks for a guess, and gives hints only from the second on.
[[nodiscard]] bool skipsFirstGuess(Exam &exam, const WayIn &way);

/// The best of the ways in. In opening.cpp.
struct Opening : WayIn
{
    explicit Opening(Exam &exam);

    QString text;               ///< All that the program says on the way.
    std::optional<Range> named; ///< The range that this names, if it names no second one.
    QString doubtAboutRange;    ///< Why `range` may not be the one that the program means.
};

/// Rounds that would show a secret that moves, and how many tries there are. In hints.cpp.
struct Probing
{
    explicit Probing(Exam &exam);

    /// Why the two kinds of reply may not be hints about one round.
    [[nodiscard]] static QString doubt(Exam &exam);

    Player player;
    QList<Played> rounds;
    int contradictions = 0;
    int agreeing = 0; ///< Hints that fitted an earlier one.
};

/// First rounds along every path that real programs go wrong on. In rounds.cpp.
struct Rounds
{
    explicit Rounds(Exam &exam);

    /// Those that ended so. Only rounds of familiar hints can have no number left, or lie outside.
    [[nodiscard]] QList<Played> ending(Played::End end) const;
    /// Whether rounds can be won, so that a secret can be told from its neighbours.
    [[nodiscard]] bool canBeWon() const;

    QList<Played> all;
    QList<Played> won; ///< Cleanly, with the fewest guesses first.
};

/// Rounds that were played until their secret changed, or until it was plain that it never does.
/// In varies.cpp.
struct Series
{
    /// That the secret never changes. %1 in `message` becomes the number of rounds.
    [[nodiscard]] Evidence sameSecret(Exam &exam, const QString &message,
                                      const Transcript &shown) const;

    bool changes = false;
    QList<Played> alike; ///< Too many with one secret to be chance. Else empty.
    int rounds = 0;

protected:
    /// Plays `next` round after round, a second apart once two have been alike.
    void play(Exam &exam, const std::function<Played()> &next);
};

/// Whether each run has its own secret, with the real generator. In varies.cpp.
struct Variety : Series
{
    explicit Variety(Exam &exam);

    QList<qint64> first; ///< The guesses that its rounds open with, to tell close secrets apart.
};

/// The same of each round of a run. Neither changing nor alike if the runs broke off.
struct LaterVariety : Series
{
    explicit LaterVariety(Exam &exam);
};

/// What follows one ending of a round.
struct Sequel
{
    /// How the program goes on.
    enum class Way {
        None,       ///< It ends.
        SameRound,  ///< It takes more guesses at the secret that was found.
        Unasked,    ///< A new round.
        Asked,      ///< A question, to which `yes` brings a new round.
        Unanswered, ///< A question, to which nothing that HiLo tried does.
    };

    /// Whether there is a next round to play.
    [[nodiscard]] bool isOffered() const { return way == Way::Unasked || way == Way::Asked; }
    /// Whether `output` waits with the question that followed the round.
    [[nodiscard]] bool asksAs(const Output &output) const;
    /// How to get to the round after one that ends as this one does.
    [[nodiscard]] Setup after(const Played &first) const;
    /// Starts the next round, if `talk` has come to the place for that.
    [[nodiscard]] bool goOn(Talk &talk) const;

    Played round;
    Way way = Way::None;
    std::optional<QString> yes = {};
    Played next = {}; ///< It opens with the old secret.
};

/// How the program gets from one round to the next. In rematch.cpp.
struct Rematch
{
    explicit Rematch(Exam &exam);

    /// Whether `reply`, to a guess, is that of a round.
    [[nodiscard]] static bool isOfRound(Exam &exam, const Output &reply);
    /// Whether `next` was won with the secret of `round`, and with no draw between the two.
    [[nodiscard]] static bool keepsSecret(const Played &round, const Played &next);

    /// Of the quickest win. Then, where they ask about playing again, of the slowest and of a loss.
    QList<Sequel> sequels;
};

/// Settles Check::Range in a few runs, by choosing what the program's random generator gives.
/// Nothing if that proves nothing. In rangeproof.cpp.
[[nodiscard]] std::optional<Evidence> rangeBySteering(Exam &exam);
/// Settles it by counting the secrets of many rounds. In secretcount.cpp.
[[nodiscard]] Evidence rangeByCounting(Exam &exam);
/// `fact`, and the advice to draw from the right range.
[[nodiscard]] QString wrongRange(const QString &fact, Range range);

/// A round with more or fewer tries than the program says, if there is one. In limit.cpp.
[[nodiscard]] std::optional<Evidence> wrongLimit(Exam &exam);

/// What the inspector of the class HiLoGame found for the check with that id. In gameclass.cpp.
[[nodiscard]] Evidence inspected(const Exam &exam, const QString &topic);

/// A run that has ended or broken before its first guess. %1 in `message` says how.
[[nodiscard]] Evidence earlyEnd(const Exam &exam, const QString &message, const Output &last,
                                const Transcript &transcript, const Script &secondTry = {});
/// A run that did not get past its opening questions.
[[nodiscard]] Evidence stuckInOpening(const Transcript &transcript);
/// A program whose range is not known.
[[nodiscard]] Evidence noRange(const Opening &opening);

} // namespace hilo::check
