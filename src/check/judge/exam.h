#pragma once

#include "check/settings.h"
#include "check/talk/player.h"
#include "game/javarandom.h"

namespace hilo::check {

/// Plays `program`, and gives a finding for each of checksFor().
[[nodiscard]] Report examine(Program &program, const Settings &settings);

/// A report in which nothing but `starts` could be looked at.
[[nodiscard]] Report reportOnStart(const Finding &starts, const Settings &settings);

/// What the checks of one program share: the program, what is known of it, and the report.
///
/// Each check is a function below. A check accuses only on firm replies, and on two runs.
struct Exam
{
    Q_DECLARE_TR_FUNCTIONS(hilo::check::Exam)

public:
    Program &program;
    const Settings &settings;
    Report report = {};
    Manners manners = {};
    QString opening = {};         ///< All that it says before the first guess.
    bool openingIsSure = false;   ///< Its words ask for a guess, and every question was understood.
    bool rangeIsSure = false;     ///< It was given, or the words leave no doubt of it.
    bool answeredBlindly = false; ///< HiLo gave a name to a question that it could not read.
    bool repliesSlowly = false;   ///< A guess costs so much that a round is not worth finishing.
    Transcript examples = {};     ///< A run with a low guess and a high one.
    std::optional<Player> player = {};
    QList<Played> wins = {};         ///< Some rounds that were won, for Check::Count.
    bool seedsFromClock = false;     ///< Runs within one second share a secret.
    std::optional<QString> yes = {}; ///< What starts another round with a fresh secret at once.
    JavaRandom random = JavaRandom(1);

    /// The range that is played.
    [[nodiscard]] Range range() const { return *report.range; }
    /// A fresh run, at its first guess.
    [[nodiscard]] Talk talk() const { return {program, manners}; }
    /// Plays a round, and keeps it if it is won.
    Played play(Talk &run, const QList<qint64> &first = {});
    /// The same in a fresh run.
    Played play(const QList<qint64> &first = {});
    /// Keeps a round if it is won, and there is room.
    void keep(const Played &round);

    /// Gives a check its finding.
    void find(Check check, Verdict verdict, const QString &message,
              const Transcript &transcript = {});
    /// Lets Check::Starts pass.
    void passStart() { find(Check::Starts, Verdict::Pass, tr("It starts and asks for a guess.")); }
    /// Whether a check has that verdict.
    [[nodiscard]] bool found(Check check, Verdict verdict) const;

    /// "crashes", "prints without end" and so on, to follow "the program".
    [[nodiscard]] static QString mishap(State state);
    /// Whether that is certainly the program's own fault. One that hangs may only be slow.
    [[nodiscard]] static Verdict verdictOn(State state);
    /// The transcripts of several runs as one.
    [[nodiscard]] static Transcript joined(const QList<Transcript> &runs);
};

/// Gets to the first guess, and settles the range. False if there is no going on.
[[nodiscard]] bool checkStarts(Exam &exam);
/// Gives the exam its player. If it cannot, it gives Check::Hints the reason, and returns false.
[[nodiscard]] bool learnReplies(Exam &exam);
/// Learns the replies, and checks hints and direction. False if there is no going on.
[[nodiscard]] bool checkHints(Exam &exam);
/// Whether the right guess wins.
void checkWin(Exam &exam);
/// Letters, and an empty line.
void checkBadInput(Exam &exam);
/// The quick game's -1.
void checkGiveUp(Exam &exam);
/// The quick game's counts and asterisks.
void checkSummary(Exam &exam);
/// Whether each run has its own secret.
void checkVaries(Exam &exam);
/// Whether each round has, and "no" ends it.
void checkAgain(Exam &exam);
/// Which secrets come up. It goes on until it knows, or the time is up.
void checkRange(Exam &exam);
/// The number of guesses that the program reports, from the wins that have been kept.
void checkCount(Exam &exam);

/// All the checks for a program that guesses.
void checkGuesser(Exam &exam);

/// Plays `next` round after round, a second apart once two have been alike. Gives the rounds if all
/// had one secret, until that cannot be chance; none if it changed; nothing if it could not tell.
[[nodiscard]] std::optional<QList<Played>> roundsWithOneSecret(Exam &exam,
                                                               const std::function<Played()> &next);

} // namespace hilo::check
