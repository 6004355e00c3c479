// Telling whose a file is.

#include "check/handin/students.h"

#include "check/handin/language.h"
#include "check/handin/layouts.h"

#include <QDir>
#include <QSet>

namespace hilo::check {

namespace {

using Ownership = HandIn::Ownership;

constexpr int maxWrappingFolders = 3;
/// Teams has the students' folders in this one, beside their drafts.
constexpr auto teamsFolder = "Submitted files";

bool isTold(const std::optional<Label> &label)
{
    return label && label->isTelling;
}

/// The label of each entry. An id that may be chance counts only where the folder bears it out: by
/// an id that cannot be, or by several students whose ids all differ.
QList<std::optional<Label>> labelsOf(const QList<File> &entries)
{
    QList<std::optional<Label>> labels;
    std::ranges::transform(entries, std::back_inserter(labels), labelOf);
    QSet<QString> names;
    QSet<QString> ids;
    for (const std::optional<Label> &label : std::as_const(labels)) {
        if (label && !label->student.id.isEmpty()) {
            names << label->student.name;
            ids << label->student.id;
        }
    }
    const bool areIds =
        std::ranges::any_of(labels, isTold) || (names.size() > 1 && ids.size() >= names.size());
    for (std::optional<Label> &label : labels) {
        if (label && !label->student.id.isEmpty() && !areIds)
            label.reset();
    }
    return labels;
}

/// Whether a folder is, or wraps, a download. One name without an id may be a mere title.
bool holdsDownload(const File &folder, int depth = 0)
{
    const QList<File> entries = folder.entries().value_or(QList<File>());
    const QList<std::optional<Label>> labels = labelsOf(entries);
    QSet<QString> names;
    for (qsizetype at = 0; at < entries.size(); ++at) {
        const File &entry = entries[at];
        const std::optional<Label> &label = labels[at];
        if (label && (Language::of(entry) || entry.isArchive()))
            names << label->student.name;
        if (label ? label->isTelling
                  : entry.isFolder()
                        && (entry.name == teamsFolder
                            || (depth < maxWrappingFolders && holdsDownload(entry, depth + 1))))
            return true;
    }
    return names.size() > 1;
}

bool holdsMain(const File &folder)
{
    return std::ranges::any_of(folder.filesBelow(), [](const File &file) {
        const std::optional<Source> source = Source::read(file);
        return source && source->hasMain;
    });
}

/// Whether a folder holds, at some depth, several others with a program each, and none of its own.
bool mayHoldClass(const File &folder, int depth = 0)
{
    QList<File> entries = folder.entries().value_or(QList<File>());
    if (folder.isProject() || std::ranges::any_of(entries, Language::of))
        return false;
    entries.removeIf(std::not_fn(&File::isFolder));
    return entries.size() == 1 ? depth < maxWrappingFolders && mayHoldClass(entries[0], depth + 1)
                               : std::ranges::count_if(entries, holdsMain) > 1;
}

void addTo(QList<HandIn> &handIns, const Label &label, File entry)
{
    const Student &student = label.student;
    auto own = std::ranges::find_if(handIns, [&student](const HandIn &each) {
        return each.student.name == student.name && each.student.id == student.id;
    });
    if (own == handIns.end())
        own = handIns.insert(
            handIns.cend(),
            {.student = student,
             .ownership = student.id.isEmpty() ? Ownership::Likely : Ownership::Certain});
    if (entry.isFolder()) {
        // Moodle's folder of files comes before its folder of online text.
        own->folder = own->folder.isEmpty() ? entry.path : own->folder;
        own->files += entry.filesBelow();
    } else {
        entry.name = label.ownName;
        own->files << entry;
    }
}

} // namespace

HandIn handInOf(const File &folder)
{
    const QString name = folder.isArchive() ? folder.stem() : folder.name;
    const std::optional<Label> label = labelOf(folder);
    const Student student =
        label && (label->isTelling || label->student.id.isEmpty()) ? label->student : Student{name};
    return {student, folder.path, folder.filesBelow(),
            !student.id.isEmpty() || folder.isProject() ? Ownership::Certain : Ownership::Likely};
}

namespace {

QList<HandIn> shareOut(const File &folder, int depth)
{
    QList<HandIn> labelled;
    QList<HandIn> others;
    HandIn rest;
    const QList<File> entries = folder.entries().value_or(QList<File>());
    if (const auto teams = std::ranges::find(entries, teamsFolder, &File::name);
        teams != entries.end())
        return shareOut(*teams, depth);
    const QList<std::optional<Label>> labels = labelsOf(entries);
    const bool isWrapper =
        std::ranges::count_if(entries, &File::isFolder) == 1 && mayHoldClass(folder);
    for (qsizetype at = 0; at < entries.size(); ++at) {
        const File &entry = entries[at];
        const std::optional<Label> &label = labels[at];
        if (entry.isFolder() && (!label || label->student.id.isEmpty())
            && depth < maxWrappingFolders && (isWrapper || holdsDownload(entry)))
            others += shareOut(entry, depth + 1);
        else if (label)
            addTo(labelled, *label, entry);
        else if (!entry.isFolder())
            rest.files << entry;
        else
            others << handInOf(entry);
    }
    // "Report - Week One.pdf" beside a program is no student.
    if (!rest.files.isEmpty() && labelled.size() == 1 && labelled[0].student.id.isEmpty()
        && std::ranges::none_of(labelled[0].files, Language::of))
        rest.files += labelled.takeFirst().files;
    if (!rest.files.isEmpty())
        others << rest;
    return labelled + others;
}

/// Zipping a folder puts that folder around all that it held.
File unwrapped(const File &zip)
{
    const QList<File> entries = zip.entries().value_or(QList<File>());
    const bool wraps = entries.size() == 1 && entries[0].isFolder() && !zip.isProject();
    return wraps ? entries[0] : zip;
}

} // namespace

QList<HandIn> handInsIn(const File &folder)
{
    const bool isZip = folder.isArchive();
    const File inner = isZip && !holdsDownload(folder) ? unwrapped(folder) : folder;
    const bool isOneStudents = isTold(labelOf(folder)) || inner.isProject();
    const QList<HandIn> handIns =
        isOneStudents && !holdsDownload(inner) ? QList<HandIn>() : shareOut(inner, 0);
    return handIns.isEmpty() ? QList{handInOf(folder)} : handIns;
}

HandIn handInAround(const File &file)
{
    const File folder = File::at(file.folder());
    QList<File> entries = folder.entries().value_or(QList<File>());
    entries.removeIf([&](const File &each) { return each.name == file.name || each.isFolder(); });
    entries.prepend(file);

    QList<HandIn> labelled;
    HandIn rest;
    const QList<std::optional<Label>> labels = labelsOf(entries);
    for (qsizetype at = 0; at < entries.size(); ++at) {
        if (const std::optional<Label> &own = labels[at])
            addTo(labelled, *own, entries[at]);
        else
            rest.files << entries[at];
    }
    if (labels.first())
        return labelled.first();
    if (const std::optional<Label> outer = labelOf(folder); outer && outer->isTelling)
        return {outer->student, {}, entries, Ownership::Certain};
    return rest;
}

} // namespace hilo::check
