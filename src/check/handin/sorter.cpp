#include "check/handin/sorter.h"

#include "check/handin/language.h"

#include <QDir>

namespace hilo::check {

namespace {

using Ownership = HandIn::Ownership;

constexpr qsizetype maxDataFiles = 20;
constexpr qsizetype maxNeighbours = 200;
constexpr qsizetype maxSourceCharacters = 4 * File::maxSize;

bool holds(const Sources &sources, const File &file)
{
    return std::ranges::count(sources, file, &Source::file) > 0;
}

bool names(const Sources &sources, const File &file)
{
    return !Language::of(file) && std::ranges::any_of(sources, [&file](const Source &each) {
        return !each.pathsTo(file).isEmpty();
    });
}

bool isProgram(const File &file)
{
    return !Language::of(file) && file.isExecutable();
}

bool isLinked(const Source &source)
{
    return source.language->joining == Joining::ByLinker;
}

/// Whether `part` belongs to `main` without being named there, as C needs no header for a call.
bool linksTo(const Source &part, const Source &main)
{
    return isLinked(main) && part.file.suffix() == main.file.suffix() && !part.hasMain;
}

/// How many folders two files have in common.
qsizetype nearness(const File &one, const File &other)
{
    const QStringList ours = one.folder().split('/');
    const QStringList theirs = other.folder().split('/');
    return std::ranges::mismatch(ours, theirs).in1 - ours.begin();
}

/// `first`, and all of `pool` that it needs. Of two files with one name, the earlier is taken.
Sources closureOf(const Source &first, const Sources &pool)
{
    Sources taken{first};
    for (qsizetype index = 0; index < taken.size(); ++index) {
        for (const Source &other : pool) {
            if (taken[index].uses(other) && !(isLinked(other) && other.hasMain)
                && std::ranges::count(taken, other.properName, &Source::properName) == 0)
                taken << other;
        }
    }
    return taken;
}

/// The files in folders below that of `main` whose paths stand in `sources`.
QList<File> dataBelow(const File &main, const Sources &sources)
{
    QList<File> files;
    for (const Source &source : sources) {
        for (const QString &text : source.strings()) {
            const QString path = QDir::cleanPath(text);
            const QString whole = QDir(main.folder()).filePath(path);
            if (path.contains('/') && QDir::isRelativePath(path) && !path.startsWith("..")
                && QFileInfo(whole).isFile())
                files << File::at(whole);
        }
    }
    return files;
}

Submission readyMade(const File &file)
{
    return {.path = file.path, .command = {QFileInfo(file.path).absoluteFilePath()}};
}

void addData(Submission &row, const File &file)
{
    if (row.data.size() < maxDataFiles && !file.isTooLarge())
        row.data.prepend(file);
}

} // namespace

Sorter::Sorter(const QStringList &teachersFiles)
{
    for (const QString &path : teachersFiles) {
        if (std::optional<Source> source = Source::read(File::at(path)))
            m_teachers << *source;
        else
            m_teachersData << File::at(path);
    }
}

Sources Sorter::studentsAmong(const QList<File> &files) const
{
    Sources sources;
    qsizetype size = 0;
    for (const File &file : files) {
        const std::optional<Source> source =
            size < maxSourceCharacters ? Source::read(file) : std::nullopt;
        if (source && !source->language->isTest(*source)
            && std::ranges::count(m_teachers, source->properName, &Source::properName) == 0) {
            size += source->text.size();
            sources << *source;
        }
    }
    return sources;
}

/// The teacher's file that has a main() and needs `source`, if there is one.
std::optional<Source> Sorter::driverFor(const Source &source) const
{
    for (const Source &driver : m_teachers) {
        if (driver.hasMain && (isLinked(driver) ? linksTo(source, driver) : driver.uses(source)))
            return driver;
    }
    return std::nullopt;
}

QList<Sorter::Draft> Sorter::draftsIn(const Sources &sources, bool oneStudent) const
{
    QList<Draft> drafts;
    const auto poolFor = [&](const Source &own) {
        return Sources{own} + (oneStudent ? sources : Sources());
    };
    for (const Source &source : sources) {
        const std::optional<Source> driver = driverFor(source);
        if (!driver)
            continue;
        drafts.append({source, closureOf(*driver, m_teachers + poolFor(source))});
        if (!holds(drafts.last().sources, source.file))
            drafts.last().sources << source;
        if (oneStudent)
            return drafts;
    }
    for (const Source &source : sources) {
        const bool isPart = source.language->joining == Joining::ByImport
                            && std::ranges::any_of(sources, [&](const Source &other) {
                                   return other.uses(source) && !source.uses(other);
                               });
        if (!source.hasMain || isPart || driverFor(source))
            continue;
        // The nearest first, in case another copy of the project lies further off.
        Sources pool = sources;
        std::ranges::stable_sort(pool, std::greater(), [&](const Source &each) {
            return std::pair(nearness(each.file, source.file),
                             each.file.folder() == source.file.folder());
        });
        drafts.append({source, closureOf(source, m_teachers + pool)});
    }
    for (const Source &source : sources) {
        const auto drivesIt = [&](const Draft &draft) {
            return holds(draft.sources, source.file)
                   || (oneStudent && draft.sources[0].hasMain
                       && std::ranges::any_of(draft.sources, &Source::hasOwnDriver));
        };
        if (source.hasOwnDriver && std::ranges::none_of(drafts, drivesIt))
            drafts.append({source, closureOf(source, m_teachers + poolFor(source))});
    }
    for (const Source &source : sources + m_teachers) {
        if (drafts.size() == 1 && linksTo(source, drafts[0].sources[0])
            && !holds(drafts[0].sources, source.file))
            drafts[0].sources << source;
    }
    return drafts;
}

/// Whether `part` of a draft could be someone else's, or is one of two that would do.
bool Sorter::isInDoubt(const Source &part, const Draft &draft, const QList<Draft> &drafts,
                       const Sources &pool, Ownership ownership) const
{
    if (part.file == draft.own.file || holds(m_teachers, part.file))
        return false;
    const bool hasTwin = std::ranges::any_of(pool, [&](const Source &each) {
        return each.file.folder() == part.file.folder() && each.text != part.text
               && each.properName == part.properName;
    });
    return hasTwin || std::ranges::any_of(drafts, [&](const Draft &rival) {
               if (ownership == Ownership::Certain || holds(draft.sources, rival.own.file))
                   return false;
               if (ownership == Ownership::Unknown)
                   return holds(rival.sources, part.file)
                          || (part.language->joining == Joining::ByName && part.hasMain);
               // One folder may hold a whole class, and one name may be that of two students.
               const bool isNamesake = rival.own.file.folder() == draft.own.file.folder()
                                       && rival.own.file.name == draft.own.file.name;
               return isNamesake
                      || nearness(rival.own.file, part.file) > nearness(draft.own.file, part.file);
           });
}

Submission Sorter::submit(const Draft &draft, const QList<Draft> &drafts, const Sources &pool,
                          Ownership ownership) const
{
    Submission row{.path = draft.own.file.path, .data = m_teachersData};
    for (const Source &part : draft.sources) {
        if (isInDoubt(part, draft, drafts, pool, ownership))
            return {.path = row.path,
                    .problem =
                        Submissions::tr("It needs %1, and HiLo cannot tell which file is this "
                                        "student’s. Give each student a folder with one such file.")
                            .arg(part.properName),
                    .advice = Advice::TeachersFiles};
        row.sources << part.file;
    }
    return row;
}

QList<Submission> Sorter::ofStudent(const HandIn &handIn) const
{
    const Sources sources = studentsAmong(handIn.files);
    const QList<Draft> drafts = draftsIn(sources, true);
    QList<Submission> rows;
    for (const Draft &draft : drafts) {
        // Many hand in their files, and a zip of the same.
        const auto isSame = [&draft](const Draft &other) {
            return other.own.file.nesting < draft.own.file.nesting
                   && std::ranges::equal(other.sources, draft.sources, {}, &Source::text,
                                         &Source::text);
        };
        if (std::ranges::any_of(drafts, isSame))
            continue;
        rows << submit(draft, drafts, sources, handIn.ownership);
        for (const File &file : handIn.files) {
            const bool isAnothers = std::ranges::any_of(drafts, [&](const Draft &rival) {
                return nearness(rival.own.file, file) > nearness(draft.own.file, file);
            });
            // A module beside the program can hide one of Python's own.
            const bool liesBeside = file.hasSuffix("py") && file.folder() == draft.own.file.folder()
                                    && !holds(draft.sources, file)
                                    && handIn.ownership == Ownership::Certain;
            if (!isAnothers
                && (file.hasSuffix("txt dat csv json") || names(draft.sources, file) || liesBeside))
                addData(rows.last(), file);
        }
    }
    for (const File &file : handIn.files) {
        if (drafts.isEmpty() && isProgram(file))
            rows << readyMade(file);
    }
    const auto lost = std::ranges::find_if(handIn.files, isLost);
    if (rows.isEmpty() || (lost != handIn.files.end() && !lost->isArchive()))
        return {rowWithoutProgram(handIn)};
    if (lost != handIn.files.end())
        rows.append({.path = lost->path, .problem = lost->problem});
    if (rows.size() == 1 && !handIn.folder.isEmpty())
        rows[0].path = handIn.folder;
    return rows;
}

QList<Submission> Sorter::ofLooseFiles(const HandIn &handIn, bool isClass) const
{
    const Sources sources = studentsAmong(handIn.files);
    const QList<Draft> drafts = draftsIn(sources, false);
    isClass = isClass || drafts.size() != 1;
    QList<Submission> rows;
    Sources used;
    QStringList stems{"a"};
    for (const Draft &draft : drafts) {
        rows << submit(draft, drafts, sources, Ownership::Unknown);
        used += draft.sources;
        stems << QFileInfo(draft.own.file.name).baseName();
    }

    for (const File &file : handIn.files) {
        const QString stem = QFileInfo(file.name).baseName();
        const bool isBuilt = stems.contains(stem) && (isProgram(file) || file.hasSuffix("exe"));
        const bool isReplaced =
            !holds(sources, file) && Source::read(file) && studentsAmong({file}).isEmpty();
        if (holds(used, file) || isBuilt || isReplaced || isOneOf(stem, "README LICENSE Makefile")
            || file.hasSuffix("class o pyc ctxt link"))
            continue;
        const auto namesIt = [&file](const Draft &each) { return names(each.sources, file); };
        if (isProgram(file))
            rows << readyMade(file);
        else if (std::ranges::count_if(drafts, namesIt) == 1)
            addData(rows[std::ranges::find_if(drafts, namesIt) - drafts.begin()], file);
        else if (isClass || isLost(file) || file.isArchive() || file.isDocument())
            rows.append(rowWithoutProgram(file));
        else if (!Language::of(file))
            addData(rows[0], file);
    }
    return rows;
}

Submission Sorter::ofFirstFile(const HandIn &handIn) const
{
    const File &file = handIn.files.first();
    if (isProgram(file))
        return readyMade(file);
    const Sources sources = studentsAmong(handIn.files.mid(0, maxNeighbours));
    if (!holds(sources, file))
        return rowWithoutProgram(file);
    const Source &own = sources.first();

    // Among strangers it takes only what it refers to.
    const bool isOwned = handIn.ownership != Ownership::Unknown;
    const QList<Draft> drafts = draftsIn(sources, isOwned);
    const auto found =
        std::ranges::find(drafts, file, [](const Draft &each) { return each.own.file; });
    const std::optional<Source> driver = driverFor(own);
    if (!driver && !own.hasMain && !own.hasOwnDriver)
        return rowWithoutProgram(file);
    Draft draft{own, closureOf(driver.value_or(own), m_teachers + sources)};
    if (isOwned && found != drafts.end())
        draft = *found;
    for (const Source &part : Sources{own} + m_teachers) {
        if (!holds(draft.sources, part.file)
            && (part.file == file || linksTo(part, draft.sources.first())))
            draft.sources << part;
    }

    // Files under their proper names build where they lie, so naming one vouches for them.
    const bool buildsInPlace = std::ranges::all_of(draft.sources, [this](const Source &each) {
        return holds(m_teachers, each.file) || each.properName == each.file.name;
    });
    Submission row = submit(draft, drafts, sources,
                            !isOwned && buildsInPlace ? Ownership::Certain : handIn.ownership);
    row.path = file.path;
    for (const File &each : dataBelow(file, draft.sources) + handIn.files) {
        if (names(draft.sources, each) && !row.data.contains(each))
            addData(row, each);
    }
    return row;
}

} // namespace hilo::check
