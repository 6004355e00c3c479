#include "check/checker.h"

#include "check/checks.h"
#include "check/handin/builder.h"
#include "game/javarandom.h"

#include <QDateTime>
#include <QMutex>
#include <QScopeGuard>
#include <QSemaphore>
#include <QThreadPool>

namespace hilo::check {

namespace {

/// A program that is really built and run.
class BuiltProgram : public Program
{
public:
    BuiltProgram(const Submission &submission, const Settings &settings, const Means &means);

    std::optional<Obstacle> obstacle() const override;
    std::unique_ptr<Run> start() override { return start(std::get<Command>(m_built)); }
    bool canBeSteered() const override { return std::get<Command>(m_built).hasCompanion; }
    std::unique_ptr<Run> startSteered(const Steering &steering) override;
    void awaitNextSecond() override;
    void spread(const std::function<void()> &work) override;
    QString excuseFor(const QString &output) const override { return m_builder.excuseFor(output); }
    QString slipBehind(Symptom symptom) const override { return m_builder.slipBehind(symptom); }
    Place placeOf(const Draw &draw) const override { return m_builder.placeOf(draw); }
    std::optional<QList<Fact>> factsOfClass() const override { return m_builder.factsOfClass(); }

    [[nodiscard]] bool hasOwnDriver() const { return m_builder.hasOwnDriver(); }

private:
    [[nodiscard]] std::unique_ptr<Run> start(Command command);

    Budget m_budget;
    Builder m_builder;
    const std::variant<Command, Obstacle> m_built;
    QThreadPool *m_pool;
    const bool m_isRehearsal;

    QMutex m_mutex;
    JavaRandom m_random;
    qint64 m_runsLeft = std::numeric_limits<qint64>::max();
};

BuiltProgram::BuiltProgram(const Submission &submission, const Settings &settings,
                           const Means &means)
    : m_budget{QDeadlineTimer::Forever, means.isCancelled}, m_builder(submission, m_budget),
      m_built(m_builder.build()), m_pool(means.pool), m_isRehearsal(settings.rehearsal),
      m_random(settings.rehearsal ? JavaRandom(settings.rehearsal->seed)
                                  : JavaRandom::unpredictable())
{
    if (settings.rehearsal)
        m_runsLeft = settings.rehearsal->runs;
    else
        m_budget.deadline.setRemainingTime(std::chrono::seconds(settings.seconds));
}

std::optional<Obstacle> BuiltProgram::obstacle() const
{
    const auto *found = std::get_if<Obstacle>(&m_built);
    return found ? std::optional(*found) : std::nullopt;
}

std::unique_ptr<Run> BuiltProgram::startSteered(const Steering &steering)
{
    QString plan = "1";
    for (auto each = steering.shares.begin(); each != steering.shares.end(); ++each)
        plan += QString(" %1=%2").arg(each.key()).arg(*each, 0, 'f', 17);
    Command command = std::get<Command>(m_built);
    command.environment.insert(Builder::steeringVariable, plan);
    return start(command);
}

std::unique_ptr<Run> BuiltProgram::start(Command command)
{
    {
        const QMutexLocker lock(&m_mutex);
        if (m_runsLeft-- <= 0)
            throw TimeUp();
        command.environment.insert(Builder::clockVariable,
                                   QString::number(m_random({1'000'000'000, 2'000'000'000})));
    }
    return startProcess(command, m_budget);
}

void BuiltProgram::awaitNextSecond()
{
    if (m_isRehearsal)
        return;
    // Meanwhile another program can have the core.
    if (m_pool)
        m_pool->releaseThread();
    const auto takeItBack = qScopeGuard([this] {
        if (m_pool)
            m_pool->reserveThread();
    });
    // A little past the tick, since time() lags behind the finer clocks.
    const qint64 until = (QDateTime::currentSecsSinceEpoch() + 1) * 1000 + 30;
    while (QDateTime::currentMSecsSinceEpoch() < until) {
        m_budget.check();
        QThread::msleep(10);
    }
}

void BuiltProgram::spread(const std::function<void()> &work)
{
    QSemaphore done;
    int helpers = 0;
    while (m_pool && helpers < m_pool->maxThreadCount() - 1 && m_pool->tryStart([&] {
        work();
        done.release();
    }))
        ++helpers;
    work();
    done.acquire(helpers);
}

} // namespace

Report checkOne(const Submission &submission, const Settings &settings, const Means &means)
{
    BuiltProgram program(submission, settings, means);
    Settings own = settings;
    if (program.hasOwnDriver()) // That driver plays this exercise and no other.
        own.rules = Rules(Game::Classic);
    Report report = examine(program, own, means.begins);
    report.path = submission.path;
    report.student = submission.student;
    return report;
}

Report notChecked(const Submission &submission, const Settings &settings)
{
    Report report{.path = submission.path, .student = submission.student, .wasChecked = false};
    for (const Check check : checksFor(settings))
        report.findings[check].message = QCoreApplication::translate("Checks", "Not checked.");
    return report;
}

void checkAll(const QList<Submission> &submissions, const Settings &settings,
              const Listener &listener, const std::function<bool()> &isCancelled)
{
    QMutex telling;
    QThreadPool pool;
    pool.setMaxThreadCount(settings.jobs);
    for (qsizetype index = 0; index < submissions.size(); ++index) {
        pool.start([&, index] {
            try {
                const Budget budget{QDeadlineTimer::Forever, isCancelled};
                budget.check();
                const auto begins = [&](Check check) {
                    const QMutexLocker lock(&telling);
                    listener.begins(index, check);
                };
                const Report report =
                    checkOne(submissions[index], settings, {isCancelled, &pool, begins});
                budget.check();
                const QMutexLocker lock(&telling);
                listener.checked(index, report);
            } catch (const TimeUp &) {
                // Cancelled.
            }
        });
    }
    pool.waitForDone();
}

} // namespace hilo::check
