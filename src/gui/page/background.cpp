#include "gui/page/background.h"

namespace hilo {

Background::~Background()
{
    cancel();
    m_pool.waitForDone();
}

void Background::cancel()
{
    for (Job *job : m_jobs.keys(IfLeft::Cancel))
        job->cancel();
}

Background::Job *Background::watch(const QFuture<void> &future, IfLeft ifLeft)
{
    auto *job = new Job(this);
    connect(job, &Job::progressValueChanged, this,
            [this, job](int step) { emit progressed(step, job->progressMaximum()); });
    connect(job, &Job::finished, this, [this, job] {
        if (job->isCanceled())
            forget(job);
    });
    job->setFuture(future);
    m_jobs.insert(job, ifLeft);
    emit busyChanged();
    return job;
}

void Background::forget(Job *job)
{
    if (!m_jobs.remove(job))
        return;
    job->deleteLater();
    emit busyChanged();
}

} // namespace hilo
