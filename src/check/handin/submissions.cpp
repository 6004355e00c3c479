#include "check/handin/submissions.h"

#include "check/handin/source.h"

#include <QDir>

namespace hilo::check {

namespace {

using Sources = QList<Source>;

bool isOneOf(const QString &word, const char *words)
{
    return QString(words).split(' ').contains(word, Qt::CaseInsensitive);
}

bool isArchive(const QFileInfo &file)
{
    return isOneOf(file.suffix(), "zip rar 7z tar gz tgz");
}

bool isDocument(const QFileInfo &file)
{
    return isOneOf(file.suffix(), "doc docx odt pdf rtf pages");
}

bool isProgram(const QFileInfo &file)
{
    QFile opened(file.filePath());
    const QByteArray start =
        file.isFile() && file.isExecutable() && opened.open(QIODevice::ReadOnly) ? opened.read(4)
                                                                                 : QByteArray();
#ifdef Q_OS_WIN
    return start.startsWith("MZ");
#else
    return !Source::languageOf(file.fileName()) && (start == "\177ELF" || start.startsWith("#!"));
#endif
}

/// What is in a folder, without what tools and systems leave there.
QFileInfoList entriesOf(const QString &folder)
{
    QFileInfoList entries = QDir(folder).entryInfoList(
        QDir::AllEntries | QDir::NoDotAndDotDot | QDir::System, QDir::Name);
    entries.removeIf([](const QFileInfo &each) {
        return each.fileName().startsWith('.') || each.fileName().startsWith("cmake-build")
               || (each.isDir()
                       ? isOneOf(each.fileName(), "__MACOSX __pycache__ bin out build target venv "
                                                  "node_modules nbproject gradle")
                       : isOneOf(each.fileName(), "Thumbs.db desktop.ini"));
    });
    return entries;
}

bool isProject(const QString &folder)
{
    const QDir place(folder);
    return std::ranges::any_of(
        place.entryInfoList(QDir::AllEntries | QDir::Hidden), [](const QFileInfo &each) {
            return isOneOf(each.fileName(), "src pom.xml build.gradle build.xml .project "
                                            "package.bluej CMakeLists.txt pyproject.toml")
                   || isOneOf(each.suffix(), "iml sln vcxproj cbp");
        });
}

void collect(const QString &folder, int depth, QFileInfoList &files)
{
    for (const QFileInfo &entry : entriesOf(folder)) {
        if (!entry.isDir())
            files << entry;
        else if (!entry.isSymLink() && depth < 12 && files.size() < 2000)
            collect(entry.filePath(), depth + 1, files);
    }
}

Sources sourcesAmong(const QFileInfoList &files)
{
    Sources sources;
    qsizetype size = 0;
    for (const QFileInfo &file : files) {
        if (std::optional<Source> source =
                size < 4 * Source::maxSize ? Source::read(file.filePath()) : std::nullopt) {
            size += source->text.size();
            sources << *source;
        }
    }
    return sources;
}

/// `first`, and all of `pool` that it needs. Of two files with one name, the earlier is taken.
Sources closureOf(const Source &first, const Sources &pool)
{
    Sources taken{first};
    for (qsizetype index = 0; index < taken.size(); ++index) {
        for (const Source &other : pool) {
            const bool isNew = std::ranges::none_of(
                taken, [&](const Source &each) { return each.properName() == other.properName(); });
            const bool rival =
                other.hasMain()
                && (other.language == Language::C || other.language == Language::Cpp);
            if (isNew && !rival && taken[index].uses(other))
                taken << other;
        }
    }
    return taken;
}

QStringList pathsOf(const Sources &sources)
{
    QStringList paths;
    for (const Source &source : sources)
        paths << source.path;
    return paths;
}

QString problemWith(const QFileInfo &file)
{
    if (isArchive(file))
        return Submissions::tr("This is an archive: unpack it first.");
    if (isDocument(file))
        return Submissions::tr("This is a document, and not a program.");
    if (!file.isFile() || !file.isReadable())
        return Submissions::tr("This file cannot be read.");
    if (!Source::languageOf(file.filePath()))
        return Submissions::tr("HiLo builds Java, Python, C and C++. For anything else, give "
                               "hilo-check the command that runs it, after --.");
    if (file.size() > Source::maxSize)
        return Submissions::tr(
            "This file is larger than 1 MiB, which is too large for a source file.");
    return Submissions::tr(
        "It has no main(). If the teacher supplies a driver, add that with --with.");
}

/// Sorts the files of one folder, or of one student, into programs.
class Sorter
{
public:
    explicit Sorter(const QStringList &teachersFiles);

    [[nodiscard]] QList<Submission> ofStudent(const QString &folder) const;
    [[nodiscard]] QList<Submission> ofLooseFiles(const QFileInfoList &files,
                                                 bool amongFolders) const;

private:
    [[nodiscard]] Sources studentsAmong(const QFileInfoList &files) const;
    [[nodiscard]] QList<Submission> programsIn(const Sources &sources, bool oneStudent) const;
    [[nodiscard]] std::optional<Source> driverFor(const Source &source) const;
    [[nodiscard]] Submission submit(const QString &path, const Source &main,
                                    const Sources &pool) const;

    Sources m_teachers;
    QStringList m_teachersData;
};

Sorter::Sorter(const QStringList &teachersFiles)
{
    for (const QString &path : teachersFiles) {
        if (std::optional<Source> source = Source::read(path))
            m_teachers << *source;
        else
            m_teachersData << path;
    }
}

Sources Sorter::studentsAmong(const QFileInfoList &files) const
{
    Sources sources = sourcesAmong(files);
    sources.removeIf([this](const Source &own) {
        return std::ranges::count(m_teachers, own.properName(), &Source::properName) > 0;
    });
    return sources;
}

/// The teacher's file that has a main() and needs `source`, if there is one.
std::optional<Source> Sorter::driverFor(const Source &source) const
{
    for (const Source &driver : m_teachers) {
        const bool linked = driver.language == Language::C || driver.language == Language::Cpp;
        if (driver.hasMain()
            && (linked ? source.language == driver.language && !source.hasMain()
                       : driver.uses(source)))
            return driver;
    }
    return std::nullopt;
}

Submission Sorter::submit(const QString &path, const Source &main, const Sources &pool) const
{
    return {path, pathsOf(closureOf(main, m_teachers + pool)), m_teachersData};
}

QList<Submission> Sorter::programsIn(const Sources &sources, bool oneStudent) const
{
    QList<Submission> programs;
    for (const Source &source : sources) {
        const std::optional<Source> driver = driverFor(source);
        if (!driver || (oneStudent && !programs.isEmpty()))
            continue;
        programs << submit(source.path, *driver,
                           Sources{source} + (oneStudent ? sources : Sources()));
        if (!programs.last().sources.contains(source.path))
            programs.last().sources << source.path;
    }
    if (oneStudent && !programs.isEmpty())
        return programs;

    for (const Source &source : sources) {
        const bool isModule = source.language == Language::Python
                              && std::ranges::any_of(sources, [&](const Source &other) {
                                     return other.uses(source) && !source.uses(other);
                                 });
        if (!source.hasMain() || isModule || driverFor(source))
            continue;
        // Those in its own folder first, in case another copy of the project lies further off.
        Sources pool = sources;
        std::stable_partition(pool.begin(), pool.end(), [&](const Source &each) {
            return QFileInfo(each.path).path() == QFileInfo(source.path).path();
        });
        programs << submit(source.path, source, pool);
    }
    // C needs no header to call a function in another file.
    for (const Source &source : sources + m_teachers) {
        if (programs.size() == 1 && !source.hasMain() && !programs[0].sources.contains(source.path)
            && (source.language == Language::C || source.language == Language::Cpp)
            && Source::languageOf(programs[0].sources[0]) == source.language)
            programs[0].sources << source.path;
    }
    return programs;
}

QList<Submission> Sorter::ofStudent(const QString &folder) const
{
    QFileInfoList files;
    collect(folder, 0, files);
    QList<Submission> programs = programsIn(studentsAmong(files), true);
    for (const QFileInfo &file : std::as_const(files)) {
        for (Submission &program : programs) {
            if (isOneOf(file.suffix(), "txt dat csv json") && file.size() < Source::maxSize
                && program.data.size() < 20)
                program.data.prepend(file.filePath());
        }
    }
    if (programs.isEmpty()) {
        for (const QFileInfo &file : std::as_const(files)) {
            if (isProgram(file))
                programs.append({file.filePath(), {}, {}, {file.absoluteFilePath()}});
        }
    }
    if (programs.size() == 1)
        programs[0].path = folder;
    if (!programs.isEmpty())
        return programs;

    // The file that came nearest to being a program says why there is none.
    const auto nearest = std::ranges::max_element(files, {}, [](const QFileInfo &file) {
        return Source::languageOf(file.filePath()) ? 3
               : isArchive(file)                   ? 2
               : isDocument(file)                  ? 1
                                                   : 0;
    });
    return {{.path = folder,
             .problem = files.isEmpty() ? Submissions::tr("There is no program in this folder.")
                                        : nearest->fileName() + ": " + problemWith(*nearest)}};
}

QList<Submission> Sorter::ofLooseFiles(const QFileInfoList &files, bool amongFolders) const
{
    const Sources sources = studentsAmong(files);
    QList<Submission> rows = programsIn(sources, false);
    const bool isClass = amongFolders || rows.size() != 1;
    QStringList used = pathsOf(sourcesAmong(files));
    used.removeIf([own = pathsOf(sources)](const QString &path) { return own.contains(path); });
    QStringList stems{"a"};
    for (const Submission &row : std::as_const(rows)) {
        used += row.sources;
        stems << QFileInfo(row.path).baseName();
    }

    for (const QFileInfo &file : files) {
        const bool isBuilt = stems.contains(file.baseName())
                             && (isProgram(file) || isOneOf(file.suffix(), "exe o class"));
        if (used.contains(file.filePath()) || isBuilt
            || isOneOf(file.baseName(), "README LICENSE Makefile")
            || isOneOf(file.suffix(), "class o pyc ctxt"))
            continue;
        if (isProgram(file))
            rows.append({file.filePath(), {}, {}, {file.absoluteFilePath()}});
        else if (isClass || isArchive(file) || isDocument(file))
            rows.append({.path = file.filePath(), .problem = problemWith(file)});
        else if (file.size() < Source::maxSize && rows[0].data.size() < 20
                 && !Source::languageOf(file.filePath()))
            rows[0].data.prepend(file.filePath());
    }
    return rows;
}

/// A file that was named by itself. Its neighbours are used only if it refers to them.
QList<Submission> ofOneFile(const QString &path, const Sorter &sorter)
{
    const QFileInfo file(path);
    QList<Submission> rows = sorter.ofLooseFiles({file}, true);
    if (rows.isEmpty())
        return {{.path = path, .problem = problemWith(file)}};
    rows[0].path = path;
    if (const std::optional<Source> source =
            rows[0].sources.isEmpty() ? std::nullopt : Source::read(path)) {
        Sources pool = sourcesAmong(QFileInfoList(rows[0].sources.begin(), rows[0].sources.end()));
        pool += sourcesAmong(entriesOf(file.path()).mid(0, 200));
        rows[0].sources += pathsOf(closureOf(*source, pool));
        rows[0].sources.removeDuplicates();
    }
    return rows;
}

} // namespace

QList<Submission> Submissions::find(const QString &path, const QStringList &teachersFiles)
{
    const Sorter sorter(teachersFiles);
    if (!QFileInfo(path).isDir())
        return ofOneFile(path, sorter);
    const QString folder = QDir::cleanPath(path);
    if (isProject(folder))
        return sorter.ofStudent(folder);

    QList<Submission> rows;
    QFileInfoList loose;
    for (const QFileInfo &entry : entriesOf(folder)) {
        if (entry.isDir())
            rows += sorter.ofStudent(entry.filePath());
        else
            loose << entry;
    }
    const bool hasFolders = !rows.isEmpty();
    rows += sorter.ofLooseFiles(loose, hasFolders);
    if (rows.isEmpty())
        return sorter.ofStudent(folder);
    if (!hasFolders && rows.size() == 1 && loose.size() > 1)
        rows[0].path = folder;
    std::ranges::stable_sort(rows, {}, &Submission::path);
    return rows;
}

QString Submissions::refusalOf(const QString &path)
{
    const QFileInfo file(path);
    if (!file.exists())
        return tr("There is no file or folder %1.").arg(path);
    return file.isFile() && isArchive(file) ? tr("%1 is an archive: unpack it first.").arg(path)
                                            : QString();
}

} // namespace hilo::check
