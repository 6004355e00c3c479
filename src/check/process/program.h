#pragma once

#include "check/report.h"
#include "game/rules.h"

#include <functional>
#include <memory>

namespace hilo::check {

/// What a program is doing when it has stopped talking.
enum class State {
    Waiting,    ///< For a line.
    Exited,     ///< By itself, with any status.
    Crashed,    ///< By a signal, or an exception that nothing caught.
    Floods,     ///< It prints without end.
    EatsMemory, ///< Past the limit.
    FillsDisk,  ///< A file that it writes has grown past the limit.
    Spins,      ///< It computes without end.
    Silent,     ///< It neither reads nor ends.
};

/// A call of the program's to its random generator, in a steered run.
struct Draw
{
    qint64 outcomes = 0; ///< None for a fraction.
    QString file;        ///< The copy's name, if the companion knows it. See Program::placeOf().
    int line = 0;
};

/// What the random generator gives in a steered run. Equal steerings give equal runs.
struct Steering
{
    int seed = 0; ///< Decides the draws that have no share, and the clock of a C program.
    /// For a draw, counted from 0, how far along its outcomes it is: at least 0, and below 1.
    QMap<qsizetype, double> shares;

    bool operator==(const Steering &) const = default;
};

/// Something that was seen in the class HiLoGame.
struct Fact
{
    QString topic; ///< The id of a check.
    QString kind;  ///< "right" once all of the topic has been tried, or else a kind of fault.
    QStringList details = {};
    Transcript calls = {};
    std::optional<Place> place = {};
};

/// What starts each line that a program shows in a dialog box.
constexpr QStringView boxSign = u"▣ ";
/// The line that presses Cancel in such a box.
constexpr QStringView cancelLine = u"<Cancel>";

/// What a program printed since the last line went to it, as plain text.
struct Output
{
    QString text;
    State state = State::Waiting;
    int status = 0;
    bool isSeenToWait = false;    ///< Waiting is known, and not just inferred from quiet.
    qint64 sleptMilliseconds = 0; ///< That were skipped.
    QList<Draw> draws = {};

    /// Whether it has ended well.
    [[nodiscard]] bool succeeded() const { return state == State::Exited && status == 0; }
    /// Whether it neither asks for anything nor ends.
    [[nodiscard]] bool hangs() const { return state == State::Spins || state == State::Silent; }
    /// Whether something went wrong: it neither waits nor has ended in good order.
    [[nodiscard]] bool isBroken() const
    {
        return state != State::Waiting && state != State::Exited;
    }
};

/// Thrown through a check when the program's time is up, or the user has cancelled.
struct TimeUp
{
};

/// One run of a program. Destroying it ends the program, and whatever that has started.
class Run
{
public:
    virtual ~Run() = default;

    /// Waits until the program wants a line, or will never want one. May throw TimeUp.
    [[nodiscard]] virtual Output read() = 0;
    /// Types a line.
    virtual void write(const QString &line) = 0;
};

/// A way of going wrong whose cause the source may show.
enum class Symptom {
    AnswerSkipped, ///< It asks about playing again, and does not wait for the answer.
    AnswerIgnored, ///< Yes ends it, or no does not.
    SameSecret,    ///< In every run.
    EarlyCrash,    ///< Before the first guess.
    Crash,         ///< At any time.
};

/// What building a program has shown.
struct BuildNotes
{
    std::optional<Finding> obstacle; ///< Why it cannot be run: a Fail if its source is to blame.
    std::optional<Rules> ownRules; ///< The exercise that it was built for, if it can play no other.
    std::optional<QList<Fact>> facts; ///< What was seen in its class HiLoGame, if it has that.
    QStringList strings;              ///< Those of its source.
};

/// A program as the checks see it. Most tests supply one that needs no process.
class Program
{
public:
    virtual ~Program() = default;

    /// What its build has shown.
    [[nodiscard]] virtual BuildNotes notes() const { return {}; }
    /// Starts a fresh run. With no `steering`, or a generator that HiLo cannot reach, the draws are
    /// the real ones. May throw TimeUp. Several threads may call it.
    [[nodiscard]] virtual std::unique_ptr<Run> start(const std::optional<Steering> &steering) = 0;
    /// Waits until a clock that counts in seconds shows another time. May throw TimeUp.
    virtual void awaitNextSecond() = 0;
    /// Does `work` on up to that many cores: this one, and any that have nothing to do. Each stops
    /// quietly when the time is up.
    virtual void spread(const std::function<void()> &work, int /*cores*/)
    {
        try {
            work();
        } catch (const TimeUp &) {
            // What was seen so far stands.
        }
    }

    /// Why `output`, of a run that went wrong, may be this machine's doing.
    [[nodiscard]] virtual std::optional<Finding> excuseFor(const QString & /*output*/) const
    {
        return {};
    }
    /// The student's line that made a draw.
    [[nodiscard]] virtual Place placeOf(const Draw &draw) const { return {draw.file, draw.line}; }
    /// A sentence on the mistake in the source that explains `symptom`, if there is one.
    [[nodiscard]] virtual QString causeOf(Symptom /*symptom*/, const QString & /*output*/) const
    {
        return {};
    }
};

} // namespace hilo::check
