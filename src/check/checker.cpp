#include "check/checker.h"

#include "check/handin/builder.h"
#include "check/judge/exam.h"

#include <QDateTime>
#include <QMutex>
#include <QSemaphore>
#include <QThreadPool>

namespace hilo::check {

namespace {

/// A program that is really run.
class BuiltProgram : public Program
{
public:
    BuiltProgram(Command command, Budget budget, JavaRandom random, QThreadPool &pool)
        : m_command(std::move(command)), m_budget(std::move(budget)), m_random(random), m_pool(pool)
    {}

    std::unique_ptr<Run> start() override
    {
        Command command = m_command;
        {
            const QMutexLocker lock(&m_mutex);
            command.environment.insert(Builder::clockVariable,
                                       QString::number(m_random({1'000'000'000, 2'000'000'000})));
        }
        return startProcess(command, m_budget);
    }

    void awaitNextSecond() override
    {
        // A little past the tick, since time() lags behind the finer clocks.
        const qint64 until = (QDateTime::currentSecsSinceEpoch() + 1) * 1000 + 30;
        while (QDateTime::currentMSecsSinceEpoch() < until) {
            m_budget.check();
            QThread::msleep(10);
        }
    }

    void spread(const std::function<void()> &work) override
    {
        QSemaphore done;
        int helpers = 0;
        while (helpers < m_pool.maxThreadCount() - 1 && m_pool.tryStart([&] {
            work();
            done.release();
        }))
            ++helpers;
        work();
        done.acquire(helpers);
    }

private:
    Command m_command;
    Budget m_budget;
    QMutex m_mutex;
    JavaRandom m_random;
    QThreadPool &m_pool;
};

Report checkOne(const Submission &submission, const Settings &settings, Budget budget,
                QThreadPool &pool)
{
    Builder builder(submission, budget);
    const std::variant<Command, Obstacle> built = builder.build();
    if (const auto *obstacle = std::get_if<Obstacle>(&built))
        return reportOnStart({obstacle->isTheStudents ? Verdict::Fail : Verdict::Unsure,
                              obstacle->message, obstacle->transcript},
                             settings);

    budget.deadline.setRemainingTime(std::chrono::seconds(settings.seconds));
    BuiltProgram program(std::get<Command>(built), budget,
                         settings.seed ? JavaRandom(*settings.seed) : JavaRandom::unpredictable(),
                         pool);
    Report report = examine(program, settings);
    for (auto each = report.findings.begin(); each != report.findings.end(); ++each) {
        const QString text = textOf(each->transcript);
        const QString excuse = builder.excuseFor(text);
        if ((each.key() == Check::Starts || text.contains("Traceback")
             || text.contains("Exception in thread"))
            && !excuse.isEmpty()
            && (each->verdict == Verdict::Fail || each->verdict == Verdict::Unsure))
            *each = {Verdict::Unsure, excuse, each->transcript};
    }
    return report;
}

} // namespace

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
                Report report = checkOne(submissions[index], settings, budget, pool);
                report.path = submissions[index].path;
                budget.check();
                const QMutexLocker lock(&telling);
                listener(index, report);
            } catch (const TimeUp &) {
                // Cancelled.
            }
        });
    }
    pool.waitForDone();
}

} // namespace hilo::check
