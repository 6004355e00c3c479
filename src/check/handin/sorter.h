#pragma once

#include "check/handin/source.h"
#include "check/handin/students.h"
#include "check/handin/submissions.h"

namespace hilo::check {

/// Sorts the files of a hand-in into programs, and never looks beyond it.
class Sorter
{
public:
    /// One that gives every program the teacher's files, in place of the student's copies.
    explicit Sorter(const QStringList &teachersFiles);

    /// The rows for one student's hand-in: at least one.
    [[nodiscard]] QList<Submission> ofStudent(const HandIn &handIn) const;
    /// The rows for files of unknown owners. Unless `isClass`, one program among them has them all.
    [[nodiscard]] QList<Submission> ofLooseFiles(const HandIn &handIn, bool isClass) const;
    /// The row for the first file of a hand-in, which was named by itself.
    [[nodiscard]] Submission ofFirstFile(const HandIn &handIn) const;

private:
    /// The files that are built together.
    struct Draft
    {
        Source own;      ///< The student's file that it was found by.
        Sources sources; ///< The one with main() first.
    };

    [[nodiscard]] Sources studentsAmong(const QList<File> &files) const;
    [[nodiscard]] std::optional<Source> driverFor(const Source &source) const;
    [[nodiscard]] QList<Draft> draftsIn(const Sources &sources, bool oneStudent) const;
    [[nodiscard]] bool isInDoubt(const Source &part, const Draft &draft, const QList<Draft> &drafts,
                                 const Sources &pool, HandIn::Ownership ownership) const;
    [[nodiscard]] Submission submit(const Draft &draft, const QList<Draft> &drafts,
                                    const Sources &pool, HandIn::Ownership ownership) const;

    Sources m_teachers;
    QList<File> m_teachersData;
};

/// The row that says why a file, or a folder that cannot be read, gives no program.
[[nodiscard]] Submission rowWithoutProgram(const File &file);

/// Whether a file that may hold a program could not be unpacked.
[[nodiscard]] bool isLost(const File &file);

/// The row of a student in whose hand-in no program was found.
[[nodiscard]] Submission rowWithoutProgram(const HandIn &handIn);

} // namespace hilo::check
