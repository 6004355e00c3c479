// What a row says that has nothing to build.

#include "check/handin/problems.h"

#include "check/handin/language.h"

namespace hilo::check {

QString problemWith(const File &file)
{
    if (file.isFolder())
        return Submissions::tr("This folder cannot be read.");
    if (file.isArchive())
        return Submissions::tr("This is an archive: unpack it first.");
    if (file.isDocument() || file.hasSuffix("html htm"))
        return Submissions::tr("This is a document, and not a program.");
    if (!file.isTooLarge() && !file.bytes())
        return Submissions::tr("This file cannot be read.");
    if (!Language::of(file)) {
        QStringList names;
        for (const Language &language : Language::all())
            names << language.name;
        return Submissions::tr("HiLo builds programs for these: %1. For anything else, give "
                               "hilo-check the command that runs it, after --.")
            .arg(names.join(", "));
    }
    if (file.isTooLarge())
        return Submissions::tr(
            "This file is larger than 1 MiB, which is too large for a source file.");
    return Submissions::tr(
        "It has no main(). If the teacher supplies a driver, add that with --with.");
}

Submission rowWithoutProgram(const HandIn &handIn)
{
    if (handIn.files.isEmpty())
        return {.path = handIn.folder,
                .problem = Submissions::tr("There is no program in this folder.")};
    // What came nearest to being a program says why there is none.
    const File &nearest = *std::ranges::max_element(handIn.files, {}, [](const File &file) {
        return std::tuple(file.isFolder(), Language::of(file) != nullptr, file.isArchive(),
                          file.isDocument());
    });
    const QString path = handIn.folder.isEmpty() ? nearest.path : handIn.folder;
    return {.path = path,
            .problem = (path == nearest.path ? "" : nearest.name + ": ") + problemWith(nearest)};
}

QString doubtAbout(const QString &name)
{
    return Submissions::tr("It needs %1, and HiLo cannot tell which file is this student's. Give "
                           "each student a folder with one such file, or add the teacher's with "
                           "--with.")
        .arg(name);
}

} // namespace hilo::check
