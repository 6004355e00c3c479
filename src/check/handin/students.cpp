// Telling whose a file is.

#include "check/handin/students.h"

#include "check/handin/language.h"

#include <QDir>
#include <QSet>

namespace hilo::check {

namespace {

using Ownership = HandIn::Ownership;

/// Shorter numbers, as in guess_1_100_final.py, are the student's own.
constexpr qsizetype leastCanvasDigits = 3;
constexpr int maxWrappingFolders = 3;

/// What a download has made of a name.
struct Label
{
    QString student;
    QString id;
    QString ownName;
};

bool isNumber(const QString &text, qsizetype leastDigits = 1)
{
    return text.size() >= leastDigits
           && std::ranges::all_of(text, [](QChar each) { return each.isDigit(); });
}

/// A name up to its suffix, and the rest.
std::pair<QString, QString> stemAndEnd(const QString &name)
{
    const qsizetype dot = name.lastIndexOf('.');
    return dot > 0 ? std::pair(name.first(dot), name.sliced(dot)) : std::pair(name, QString());
}

/// "Alex Doe_5500_assignsubmission_file_guess.py", or a folder without the last part.
std::optional<Label> moodleLabel(const QString &name)
{
    const QStringList parts = name.split('_');
    const qsizetype at = parts.indexOf("assignsubmission");
    if (at < 2 || !isNumber(parts[at - 1]))
        return std::nullopt;
    const QString own = parts.mid(at + 2).join('_');
    return Label{parts.first(at - 1).join('_'), parts[at - 1], own.isEmpty() ? name : own};
}

/// "doealex_LATE_101_9001_guess-1.py", or "doealex_101_text.html" for what was typed in.
std::optional<Label> canvasLabel(const QString &name)
{
    const QStringList parts = name.split('_');
    for (qsizetype at = 1; at + 1 < parts.size(); ++at) {
        const bool isFile = isNumber(parts[at + 1], leastCanvasDigits) && at + 2 < parts.size();
        if (!isNumber(parts[at], leastCanvasDigits)
            || !(isFile || isOneOf(parts[at + 1], "text.html link.html")))
            continue;
        const bool isLate = at > 1 && isOneOf(parts[at - 1], "LATE");
        auto [stem, end] = stemAndEnd(parts.mid(at + (isFile ? 2 : 1)).join('_'));
        if (stem.lastIndexOf('-') > 0 && isNumber(stem.section('-', -1)))
            stem = stem.section('-', 0, -2);
        return Label{parts.first(isLate ? at - 1 : at).join('_'), parts[at], stem + end};
    }
    return std::nullopt;
}

/// Without the "(1)" that a second file of that name gets.
QString withoutCount(const QString &stem)
{
    const bool isCounted = stem.endsWith(')') && isNumber(stem.section('(', -1).chopped(1));
    return isCounted ? stem.section('(', 0, -2).trimmed() : stem;
}

/// "guess - Alex Doe.py".
std::optional<Label> formsLabel(const QString &name)
{
    const auto [stem, end] = stemAndEnd(name);
    const QString student = withoutCount(stem.section(" - ", -1));
    const QString own = withoutCount(stem.section(" - ", 0, -2));
    // Windows names a copy in the same way, and people their versions.
    const bool isName = !student.isEmpty() && !isOneOf(student, "Copy Kopie Copie copia Cópia")
                        && (student.contains(' ') || !student[0].isLower())
                        && std::ranges::none_of(student, [](QChar each) { return each.isDigit(); });
    return stem.contains(" - ") && !own.isEmpty() && isName
               ? std::optional(Label{student, {}, own + end})
               : std::nullopt;
}

std::optional<Label> labelOf(const File &entry)
{
    std::optional<Label> label = moodleLabel(entry.name);
    label = label ? label : canvasLabel(entry.name);
    return label || (entry.isFolder() && !entry.isArchive()) ? label : formsLabel(entry.name);
}

/// Whether a folder is, or wraps, a download. One name without an id may be a mere title.
bool holdsDownload(const File &folder, int depth = 0)
{
    QSet<QString> names;
    for (const File &entry : folder.entries().value_or(QList<File>())) {
        const std::optional<Label> label = labelOf(entry);
        if (label && (Language::of(entry) || entry.isArchive()))
            names << label->student;
        if (label
                ? !label->id.isEmpty()
                : depth < maxWrappingFolders && entry.isFolder() && holdsDownload(entry, depth + 1))
            return true;
    }
    return names.size() > 1;
}

void addTo(QList<HandIn> &handIns, const Label &label, File entry)
{
    auto own = std::ranges::find_if(handIns, [&label](const HandIn &each) {
        return each.student == label.student && each.studentId == label.id;
    });
    if (own == handIns.end())
        own =
            handIns.insert(handIns.cend(), {.student = label.student,
                                            .studentId = label.id,
                                            .ownership = label.id.isEmpty() ? Ownership::Likely
                                                                            : Ownership::Certain});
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
    const QString name = folder.isArchive() ? stemAndEnd(folder.name).first : folder.name;
    const Label label = labelOf(folder).value_or(Label{name, {}, {}});
    return {label.student, label.id, folder.path, folder.filesBelow(),
            !label.id.isEmpty() || folder.isProject() ? Ownership::Certain : Ownership::Likely};
}

namespace {

QList<HandIn> shareOut(const File &folder, int depth)
{
    QList<HandIn> labelled;
    QList<HandIn> others;
    HandIn rest;
    for (const File &entry : folder.entries().value_or(QList<File>())) {
        const std::optional<Label> label = labelOf(entry);
        if (entry.isFolder() && (!label || label->id.isEmpty()) && depth < maxWrappingFolders
            && holdsDownload(entry))
            others += shareOut(entry, depth + 1);
        else if (label)
            addTo(labelled, *label, entry);
        else if (!entry.isFolder())
            rest.files << entry;
        else
            others << handInOf(entry);
    }
    // "Report - Week One.pdf" beside a program is no student.
    if (!rest.files.isEmpty() && labelled.size() == 1 && labelled[0].studentId.isEmpty()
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
    const bool isOneStudents =
        moodleLabel(folder.name) || (isZip && canvasLabel(folder.name)) || inner.isProject();
    const QList<HandIn> handIns =
        isOneStudents && !holdsDownload(inner) ? QList<HandIn>() : shareOut(inner, 0);
    return handIns.isEmpty() ? QList{handInOf(folder)} : handIns;
}

HandIn handInAround(const File &file)
{
    const File folder = File::at(file.folder());
    const std::optional<Label> label = labelOf(file);
    QList<File> entries = folder.entries().value_or(QList<File>());
    entries.removeIf([&](const File &each) { return each.name == file.name || each.isFolder(); });
    entries.prepend(file);

    QList<HandIn> labelled;
    HandIn rest;
    for (const File &entry : std::as_const(entries)) {
        if (const std::optional<Label> own = labelOf(entry))
            addTo(labelled, *own, entry);
        else
            rest.files << entry;
    }
    if (label)
        return labelled.first();
    if (const std::optional<Label> outer = moodleLabel(folder.name))
        return {outer->student, outer->id, {}, entries, Ownership::Certain};
    return rest;
}

} // namespace hilo::check
