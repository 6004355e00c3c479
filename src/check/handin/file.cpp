#include "check/handin/file.h"

#include "check/process/process.h"

#include <QDir>

#include <fstream>

namespace hilo::check {

namespace {

namespace fs = std::filesystem;

constexpr int maxDepth = 12;
constexpr qsizetype maxFiles = 2000;

QString nameOf(const fs::path &location)
{
#ifdef Q_OS_WIN
    return QString::fromStdWString(location.filename().native());
#else
    return textFrom(QByteArray::fromStdString(location.filename().native()));
#endif
}

std::optional<QList<File>> everythingIn(const File &folder)
{
    QList<File> entries;
    std::error_code error;
    for (fs::directory_iterator each(folder.location, error);
         !error && each != fs::directory_iterator(); each.increment(error)) {
        const QString name = nameOf(each->path());
        entries.append({each->path(), QDir(folder.path).filePath(name), name});
    }
    std::ranges::sort(entries, {}, &File::name);
    return error ? std::nullopt : std::optional(entries);
}

bool isLeftByTools(const File &entry)
{
    if (entry.name.startsWith('.') || entry.name.startsWith("cmake-build"))
        return true;
    if (!entry.isFolder())
        return isOneOf(entry.name, "Thumbs.db desktop.ini");
    // Javadoc's pages come with scripts, which are nobody's game.
    std::error_code ignored;
    return isOneOf(entry.name, "__MACOSX __pycache__ bin out build target venv node_modules "
                               "nbproject gradle")
           || fs::exists(entry.location / "element-list", ignored)
           || fs::exists(entry.location / "package-list", ignored);
}

void collect(const File &folder, int depth, QList<File> &files)
{
    const std::optional<QList<File>> entries = folder.entries();
    if (!entries) {
        files << folder;
        return;
    }
    for (const File &entry : *entries) {
        std::error_code ignored;
        if (!entry.isFolder())
            files << entry;
        else if (!fs::is_symlink(entry.location, ignored) && depth < maxDepth
                 && files.size() < maxFiles)
            collect(entry, depth + 1, files);
    }
}

} // namespace

File File::at(const QString &path)
{
    const QFileInfo file(path);
    return {file.filesystemFilePath(), path,
            QFileInfo(QDir::cleanPath(file.absoluteFilePath())).fileName()};
}

QString File::folder() const
{
    return QFileInfo(path).path();
}

QString File::suffix() const
{
    return QFileInfo(name).suffix().toLower();
}

bool File::hasSuffix(const char *suffixes) const
{
    return isOneOf(suffix(), suffixes);
}

bool File::isFolder() const
{
    std::error_code ignored;
    return fs::is_directory(location, ignored);
}

bool File::isProject() const
{
    return std::ranges::any_of(everythingIn(*this).value_or(QList<File>()), [](const File &each) {
        return isOneOf(each.name, "src pom.xml build.gradle build.xml .project package.bluej "
                                  "CMakeLists.txt pyproject.toml package.json")
               || each.hasSuffix("iml sln vcxproj cbp");
    });
}

bool File::isArchive() const
{
    return hasSuffix("zip rar 7z tar gz tgz");
}

bool File::isDocument() const
{
    return hasSuffix("doc docx odt pdf rtf pages");
}

bool File::isExecutable() const
{
    QFile file(path);
    const QFileInfo about(path);
    const QByteArray start =
        about.isFile() && about.isExecutable() && file.open(QIODevice::ReadOnly) ? file.read(4)
                                                                                 : QByteArray();
#ifdef Q_OS_WIN
    return start.startsWith("MZ");
#else
    return start == "\177ELF" || start.startsWith("#!");
#endif
}

bool File::isTooLarge() const
{
    std::error_code error;
    return fs::file_size(location, error) > std::uintmax_t{maxSize} && !error;
}

std::optional<QByteArray> File::bytes() const
{
    std::error_code error;
    const std::uintmax_t size = fs::file_size(location, error);
    if (error || size > std::uintmax_t{maxSize})
        return std::nullopt;
    QByteArray bytes(static_cast<qsizetype>(size), '\0');
    std::ifstream file(location, std::ios::binary);
    return file.read(bytes.data(), bytes.size()) ? std::optional(bytes) : std::nullopt;
}

std::optional<QList<File>> File::entries() const
{
    std::optional<QList<File>> entries = everythingIn(*this);
    if (entries)
        entries->removeIf(isLeftByTools);
    return entries;
}

QList<File> File::filesBelow() const
{
    QList<File> files;
    collect(*this, 0, files);
    return files;
}

bool isOneOf(const QString &word, const char *words)
{
    return QString(words).split(' ').contains(word, Qt::CaseInsensitive);
}

} // namespace hilo::check
