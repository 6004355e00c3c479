#include "check/handin/builder.h"

#include "check/handin/gameclass.h"
#include "check/handin/language.h"
#include "check/handin/obstacles.h"

namespace hilo::check {

Builder::Builder(Submission submission, Budget budget)
    : m_submission(std::move(submission)), m_workshop(std::move(budget))
{}

std::variant<Command, Obstacle> Builder::build()
{
    if (!m_submission.problem.isEmpty())
        return Obstacle{false, m_submission.problem};
    if (!m_workshop.copy(m_submission.sources, m_submission.data))
        return failedCopy();
    if (m_submission.command.isEmpty())
        return m_workshop.sources().first().language->build(m_workshop);

    const QString name = m_submission.command.first();
    const QString program = QFileInfo(name).fileName() == name ? Workshop::findProgram({name})
                                                               : QFileInfo(name).absoluteFilePath();
    if (program.isEmpty())
        return missingTool(name);
    Command run = m_workshop.command(program, m_submission.command.sliced(1));
    if (m_submission.runsInPlace)
        run.folder = QDir::currentPath();
    return run;
}

QString Builder::excuseFor(const QString &output) const
{
    return excuseForRun(output, m_workshop);
}

Place Builder::placeOf(const Draw &draw) const
{
    const qsizetype index = m_workshop.names().indexOf(draw.file);
    return index < 0 ? Place{draw.file, draw.line} : m_workshop.sources()[index].placeOf(draw.line);
}

bool Builder::hasOwnDriver() const
{
    return needsOwnDriver(m_workshop.sources());
}

QString Builder::slipBehind(Symptom symptom) const
{
    for (const Source &source : m_workshop.sources()) {
        if (QString slip = source.language->slipBehind(symptom, source); !slip.isEmpty())
            return slip;
    }
    return {};
}

} // namespace hilo::check
