// A program that is really built and run.

#include "check/checker.h"
#include "check/handin/language.h"

#include <QDateTime>
#include <QScopeGuard>
#include <QSemaphore>
#include <QThreadPool>

#include <atomic>

namespace hilo::check {

namespace {

class BuiltProgram : public Program
{
public:
    BuiltProgram(Submission submission, const Settings &settings, const Means &means)
        : m_submission(std::move(submission)), m_budget{QDeadlineTimer::Forever, means.isCancelled},
          m_pool(means.pool)
    {
        try {
            m_command = build();
        } catch (const Finding &obstacle) {
            m_folder.notes.obstacle = obstacle;
            if (m_submission.mayBePart
                && textOf(obstacle.transcript).contains("undefined reference"))
                m_folder.notes.obstacle = {
                    Verdict::Unsure,
                    BuildFolder::tr("It may need another file, and HiLo cannot tell which."),
                    obstacle.transcript};
        }
        m_budget.deadline.setRemainingTime(std::chrono::seconds(settings.seconds));
    }

    BuildNotes notes() const override { return m_folder.notes; }
    std::unique_ptr<Run> start(const std::optional<Steering> &steering) override;
    void awaitNextSecond() override;
    void spread(const std::function<void()> &work, int cores) override;
    std::optional<Finding> excuseFor(const QString &output) const override;
    QString causeOf(Symptom symptom, const QString &output) const override;
    Place placeOf(const Draw &draw) const override;

private:
    [[nodiscard]] Command build();

    const Submission m_submission;
    Budget m_budget;
    QThreadPool *m_pool;
    BuildFolder m_folder{m_budget};
    Command m_command;
    std::atomic_int m_realRuns = 0;
};

Command BuiltProgram::build()
{
    if (!m_submission.problem.isEmpty())
        throw Finding{.message = m_submission.problem, .advice = m_submission.advice};
    m_folder.copy(m_submission.sources, m_submission.data);
    if (m_submission.command.isEmpty())
        return m_folder.sources().first().language->build(m_folder);

    const QString name = m_submission.command.first();
    const QString program = QFileInfo(name).fileName() == name ? BuildFolder::findProgram({name})
                                                               : QFileInfo(name).absoluteFilePath();
    Command run = m_folder.command(program, m_submission.command.sliced(1));
    if (m_submission.runsInPlace)
        run.folder = QDir::currentPath();
    return run;
}

std::optional<Finding> BuiltProgram::excuseFor(const QString &output) const
{
    const bool isQuiet = output.trimmed().isEmpty()
                         || (output.count('\n') < 4 && !output.contains("Error")
                             && m_folder.find("input|stdin|readline|prompt").isEmpty());
    if (m_submission.mayBePart && isQuiet && !m_folder.sources().isEmpty()
        && m_folder.sources().first().language->joining == Joining::ByImport)
        return Finding{.message = BuildFolder::tr(
                           "It asks for nothing, and may be a part of a program in another file.")};
    return check::excuseFor("run", {m_folder, output});
}

QString BuiltProgram::causeOf(Symptom symptom, const QString &output) const
{
    for (const Source &source : m_folder.sources()) {
        for (const Mistake &mistake : source.language->mistakes) {
            const QList<Source::Match> found = source.find(mistake.pattern);
            if (mistake.symptom == symptom && !found.isEmpty() && output.contains(mistake.complaint)
                && mistake.holds(m_folder))
                return found.last().place.name() + ": " + BuildFolder::tr(mistake.advice);
        }
    }
    return {};
}

Place BuiltProgram::placeOf(const Draw &draw) const
{
    // The stand-in for rand() cannot see its caller, so that is known only if there is just one.
    if (const auto calls = m_folder.find(R"(rand \()"); draw.file.isEmpty() && calls.size() == 1)
        return calls.first().place;
    const qsizetype index = m_folder.names().indexOf(draw.file);
    return index < 0 ? Place{draw.file, draw.line} : m_folder.sources()[index].placeOf(draw.line);
}

std::unique_ptr<Run> BuiltProgram::start(const std::optional<Steering> &steering)
{
    Command command = m_command;
    // The time() of a C program starts far from that of the run before.
    constexpr qint64 billion = 1'000'000'000;
    const qint64 run = steering ? steering->seed : ++m_realRuns;
    command.environment.insert("HILO_CLOCK",
                               QString::number(billion + run * 618'033'989 % billion));
    // The companion gets a seed for the other draws, and then INDEX=SHARE for each.
    if (steering) {
        QString plan = QString::number(steering->seed);
        for (auto each = steering->shares.begin(); each != steering->shares.end(); ++each)
            plan += QString(" %1=%2").arg(each.key()).arg(*each, 0, 'f', 17);
        command.environment.insert("HILO_STEER", plan);
    }
    return startProcess(command, m_budget);
}

void BuiltProgram::awaitNextSecond()
{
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

void BuiltProgram::spread(const std::function<void()> &work, int cores)
{
    QSemaphore done;
    int helpers = 0;
    while (m_pool && helpers + 1 < std::min(cores, m_pool->maxThreadCount())
           && m_pool->tryStart([&] {
                  Program::spread(work, 1);
                  done.release();
              }))
        ++helpers;
    Program::spread(work, 1);
    done.acquire(helpers);
}

} // namespace

std::unique_ptr<Program> buildProgram(const Submission &submission, const Settings &settings,
                                      const Means &means)
{
    return std::make_unique<BuiltProgram>(submission, settings, means);
}

} // namespace hilo::check
