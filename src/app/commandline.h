#pragma once

#include "game/rules.h"

#include <QCommandLineParser>
#include <QLocale>

#include <optional>

namespace hilo {

/// A command line that ends the program at once: --help, --version or a mistake.
struct EarlyExit
{
    int status = 0;
    QString text;

    /// Prints the text, to standard error if it is a complaint. Returns the status, or 1 if the
    /// output could not be written.
    [[nodiscard]] int print() const;
};

/// The version number of this build.
[[nodiscard]] QString version();

/// What all of HiLo's programs read from a command line, and the first thing that is wrong with it.
class CommandLine
{
    Q_DECLARE_TR_FUNCTIONS(hilo::CommandLine)

public:
    /// A reader for `program` that knows its `own` options, and --language, --help and --version.
    CommandLine(QString program, const QString &description, const QList<QCommandLineOption> &own);

    /// The parser, for positional arguments and for values.
    [[nodiscard]] QCommandLineParser &parser() { return m_parser; }
    /// Reads `arguments`, the first of which is the program's own name.
    void parse(const QStringList &arguments);

    /// Whether the option was given.
    [[nodiscard]] bool has(const QString &name) const;
    /// The game that --game, or --low and --high, name.
    [[nodiscard]] std::optional<Rules> rules();
    /// The value of an option that is a number in `range`.
    [[nodiscard]] std::optional<int> number(const QString &name, Range range);

    /// Complains if `name` was given with any of the `others`.
    void refuseTogether(const QString &name, const QStringList &others);
    /// Notes a mistake, unless there is one already.
    void complain(const QString &complaint);
    /// What ends the program, if anything does. Call it last.
    [[nodiscard]] std::optional<EarlyExit> earlyExit() const;

private:
    QString m_program;
    QCommandLineParser m_parser;
    bool m_parsed = false;
    QString m_complaint;
};

/// The language that --language names, if HiLo speaks it. It is needed before a CommandLine is
/// made, whose messages are translated.
[[nodiscard]] std::optional<QLocale> languageIn(const QStringList &arguments);

} // namespace hilo
