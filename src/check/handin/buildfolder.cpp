#include "check/handin/buildfolder.h"

#include "check/handin/language.h"

#include <QResource>
#include <QStandardPaths>

namespace hilo::check {

namespace {

bool staysInside(const QString &path)
{
    return !QDir::cleanPath(path).startsWith("..") && !QDir::isAbsolutePath(path)
           && !path.contains(':') && !path.contains('\\');
}

/// The path of `file` as seen from `main`.
QString pathFrom(const File &main, const File &file)
{
    const QDir home = QFileInfo(main.path).absoluteDir();
    return home.relativeFilePath(QFileInfo(file.path).absoluteDir().filePath(file.name));
}

} // namespace

BuildFolder::BuildFolder(Budget budget)
    : m_budget(std::move(budget)), m_folder(QDir::tempPath() + "/hilo-check-XXXXXX")
{}

void BuildFolder::copy(const QList<File> &sources, const QList<File> &data)
{
    if (!m_folder.isValid())
        throw failedCopy();
    for (const File &file : sources) {
        const std::optional<Source> source = Source::read(file);
        if (!source)
            throw failedCopy();
        m_sources << *source;
        notes.strings += source->strings();
    }
    for (const File &file : data)
        copyData(file);
    for (const Source &source : std::as_const(m_sources))
        copySource(source);
}

void BuildFolder::copySource(const Source &source)
{
    Source copy = source;
    copy.file.name = source.properName;
    source.language->adapt(copy);
    if (copy.file.name.startsWith('-') || copy.file.name.startsWith('@'))
        copy.file.name.prepend('_'); // Or a tool would take it for an option.
    m_names << copy.file.name;

    // A file also keeps its place below the main one, since an import or an #include may name that.
    const QString below = pathFrom(m_sources.constFirst().file, copy.file);
    const QByteArray bytes = copy.text.toUtf8();
    put(copy.file.name, bytes);
    if (below != copy.file.name && staysInside(below))
        put(below, bytes);
}

void BuildFolder::copyData(const File &file) const
{
    const std::optional<QByteArray> bytes = file.bytes();
    if (!bytes)
        return; // If the program misses it, that is excused.
    QStringList paths{file.name};
    for (const Source &source : m_sources)
        paths << pathFrom(m_sources.first().file, file) << source.pathsTo(file);
    paths.removeDuplicates();
    for (const QString &path : std::as_const(paths)) {
        if (staysInside(path))
            put(path, *bytes);
    }
}

bool BuildFolder::has(const QString &phrase) const
{
    return std::ranges::any_of(m_sources, [&](const Source &each) { return each.has(phrase); });
}

QList<Source::Match> BuildFolder::find(const QString &pattern) const
{
    QList<Source::Match> matches;
    for (const Source &source : m_sources)
        matches += source.find(pattern);
    return matches;
}

void BuildFolder::put(const QString &name, const QByteArray &bytes) const
{
    QFile file(m_folder.filePath(name));
    if (!QFileInfo(file).dir().mkpath(".") || !file.open(QIODevice::WriteOnly)
        || file.write(bytes) != bytes.size() || !file.flush())
        throw failedCopy();
}

QByteArray BuildFolder::resource(const QString &name)
{
    return QResource(":/check/" + name).uncompressedData();
}

QString BuildFolder::findProgram(const QStringList &names)
{
    // Windows puts a python.exe early on PATH that may only open its store, so that comes last.
    QStringList folders =
        qEnvironmentVariable("PATH").split(QDir::listSeparator(), Qt::SkipEmptyParts);
    const QStringList stores = folders.filter("WindowsApps", Qt::CaseInsensitive);
    folders.removeIf([&stores](const QString &folder) { return stores.contains(folder); });
    for (const QStringList &where : {folders, stores}) {
        for (const QString &name : where.isEmpty() ? QStringList() : names) {
            if (QString path = QStandardPaths::findExecutable(name, where); !path.isEmpty())
                return path;
        }
    }
    throw missingTool(names.first());
}

void BuildFolder::chooseTool(const QStringList &names, const QString &versionOption)
{
    m_tool = findProgram(names);
    m_versionOption = versionOption;
}

QVersionNumber BuildFolder::toolVersion() const
{
    if (m_tool.isEmpty())
        return {};
    for (const QString &word : runTool({m_versionOption}).text.simplified().split(' ')) {
        if (QVersionNumber version = QVersionNumber::fromString(word.mid(word.startsWith('v')));
            !version.isNull())
            return version;
    }
    return {};
}

Output BuildFolder::runTool(const QStringList &arguments) const
{
    const Limits limits{.outputBytes = 4 << 20,
                        .memoryBytes = qint64{2} << 30,
                        .busyMilliseconds = 120'000,
                        .wallMilliseconds = 120'000,
                        .reads = false};
    return run(command(m_tool, arguments), limits);
}

Output BuildFolder::run(const Command &command, const Limits &limits) const
{
    return startProcess(command, m_budget, limits)->read();
}

Command BuildFolder::command(const QString &program, const QStringList &arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // No windows, no stray notes from Java, and no locale that the machine may lack.
    for (const char *name : {"DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS",
                             "JDK_JAVA_OPTIONS", "LANGUAGE", "HILO_STEER"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("TERM", "xterm");
    for (const char *name : {"PYTHONUTF8", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"})
        environment.insert(name, "1");
    for (const char *name : {"TMPDIR", "TMP", "TEMP"})
        environment.insert(name, QDir::toNativeSeparators(m_folder.path()));
    return {program, arguments, m_folder.path(), environment};
}

} // namespace hilo::check
