#pragma once

#include "check/handin/source.h"
#include "check/process/process.h"

#include <QTemporaryDir>
#include <QVersionNumber>

namespace hilo::check {

/// The temporary folder in which one program is built and run, and the tool that does it. What runs
/// the tool may throw TimeUp. A build that cannot go on throws the Finding that says why.
class BuildFolder
{
    Q_DECLARE_TR_FUNCTIONS(hilo::check::BuildFolder)

public:
    /// An empty one, whose tools stop when `budget` says so.
    explicit BuildFolder(Budget budget);

    /// Copies a program's files in, the main one first.
    void copy(const QList<File> &sources, const QList<File> &data);
    /// The program's source files, as the student wrote them.
    [[nodiscard]] const Sources &sources() const { return m_sources; }
    /// The names of their copies.
    [[nodiscard]] const QStringList &names() const { return m_names; }
    /// Whether any of them has `phrase`, as in Source::has().
    [[nodiscard]] bool has(const QString &phrase) const;
    /// The matches in all of them, as in Source::find().
    [[nodiscard]] QList<Source::Match> find(const QString &pattern) const;

    /// The folder.
    [[nodiscard]] QDir folder() const { return m_folder.path(); }
    /// Writes a file there.
    void put(const QString &name, const QByteArray &bytes) const;
    /// A file of resources/check.
    [[nodiscard]] static QByteArray resource(const QString &name);

    /// The path of the first of these programs that the machine has. It must have one.
    [[nodiscard]] static QString findProgram(const QStringList &names);
    /// Takes the first of `names` that the machine has for the tool.
    void chooseTool(const QStringList &names, const QString &versionOption = "--version");
    /// The tool's path.
    [[nodiscard]] const QString &tool() const { return m_tool; }
    /// Asks the tool for its version, which is null if it does not say.
    [[nodiscard]] QVersionNumber toolVersion() const;
    /// Runs the tool to its end.
    [[nodiscard]] Output runTool(const QStringList &arguments) const;
    /// Runs something else until it stops.
    [[nodiscard]] Output run(const Command &command, const Limits &limits) const;
    /// How to run something in the folder.
    [[nodiscard]] Command command(const QString &program, const QStringList &arguments) const;

    BuildNotes notes; ///< The build fills them in.

private:
    void copySource(const Source &source);
    void copyData(const File &file) const;

    Budget m_budget;
    QTemporaryDir m_folder;
    Sources m_sources;
    QStringList m_names;
    QString m_tool;
    QString m_versionOption;
};

} // namespace hilo::check
