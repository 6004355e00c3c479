#include "check/handin/submissions.h"

#include "check/handin/sorter.h"

#include <QDir>

namespace hilo::check {

namespace {

QList<Submission> signedBy(const HandIn &handIn, QList<Submission> rows)
{
    for (Submission &row : rows) {
        row.student = handIn.student.isEmpty() ? File::at(row.path).name : handIn.student;
        row.studentId = handIn.studentId;
    }
    return rows;
}

} // namespace

QList<Submission> Submissions::find(const QString &path, const QStringList &teachersFiles)
{
    const Sorter sorter(teachersFiles);
    if (const File file = File::at(path); !file.isFolder()) {
        const HandIn handIn = handInAround(file);
        return signedBy(handIn, {sorter.ofFirstFile(handIn)});
    }

    const File folder = File::at(QDir::cleanPath(path));
    const QList<HandIn> handIns = handInsIn(folder);
    QList<Submission> rows;
    for (const HandIn &handIn : handIns) {
        if (handIn.ownership != HandIn::Ownership::Unknown) {
            rows += signedBy(handIn, sorter.ofStudent(handIn));
            continue;
        }
        const bool isClass = handIns.size() > 1;
        QList<Submission> loose = sorter.ofLooseFiles(handIn, isClass);
        if (!isClass && loose.isEmpty())
            loose = sorter.ofStudent({.folder = folder.path, .files = handIn.files});
        if (!isClass && loose.size() == 1 && handIn.files.size() > 1)
            loose[0].path = folder.path;
        rows += signedBy(handIn, loose);
    }
    std::ranges::stable_sort(rows, {}, &Submission::path);
    return rows;
}

QString Submissions::refusalOf(const QString &path)
{
    const QFileInfo file(path);
    if (!file.exists())
        return tr("There is no file or folder %1.").arg(path);
    return file.isFile() && File::at(path).isArchive()
               ? tr("%1 is an archive: unpack it first.").arg(path)
               : QString();
}

} // namespace hilo::check
