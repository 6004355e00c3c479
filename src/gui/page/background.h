#pragma once

#include "app/store/roundstore.h"

#include <QFuture>
#include <QFutureWatcher>
#include <QPromise>
#include <QThreadPool>

namespace hilo {

/// Does jobs on another thread, one after the other, and brings each result back to this one.
class Background : public QObject
{
    Q_OBJECT

public:
    /// What becomes of a job when the window closes, or cancel() is called.
    enum class IfLeft { Cancel, Finish };

    /// An idle worker. It has no thread until it has a job.
    Background() { m_pool.setMaxThreadCount(1); }
    /// Cancels the jobs that may be cancelled, and waits for the rest.
    ~Background() override;

    /// Runs `work`, which takes a Progress and must touch no widget. Unless it is cancelled, `done`
    /// then gets its result.
    template <typename Work, typename Done>
    void run(IfLeft ifLeft, Work work, Done done)
    {
        using Result = std::invoke_result_t<Work, Progress>;
        const auto promise = std::make_shared<QPromise<Result>>();
        Job *job = watch(QFuture<void>(promise->future()), ifLeft);
        promise->future().then(this, [this, job, done](const Result &result) {
            done(result);
            forget(job);
        });
        m_pool.start([promise, work] {
            promise->start();
            promise->addResult(work([&promise](qsizetype step, qsizetype total) {
                if (promise->future().progressMaximum() != total) // Each call posts an event.
                    promise->setProgressRange(0, static_cast<int>(total));
                promise->setProgressValue(static_cast<int>(step));
                return !promise->isCanceled();
            }));
            promise->finish();
        });
    }

    /// Whether a job is running or waiting.
    [[nodiscard]] bool isBusy() const { return !m_jobs.isEmpty(); }
    /// Cancels the jobs that may be cancelled.
    void cancel();

signals:
    /// isBusy() may have changed.
    void busyChanged();
    /// The running job has done `step` of `total` steps.
    void progressed(int step, int total);

private:
    using Job = QFutureWatcher<void>;

    Job *watch(const QFuture<void> &future, IfLeft ifLeft);
    void forget(Job *job);

    QHash<Job *, IfLeft> m_jobs;
    QThreadPool m_pool;
};

} // namespace hilo
