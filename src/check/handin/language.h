#pragma once

#include "check/handin/buildfolder.h"
#include "check/handin/excuses.h"

namespace hilo::check {

/// How a language writes comments, and strings that may span lines, as regular expressions.
struct Syntax
{
    QString comment = R"(//\N*|/\*.*?(\*/|\z))";
    QString longString = R"(""".*?("""|\z))";
};

/// A classic mistake, which explains a symptom if the source has it.
struct Mistake
{
    Symptom symptom;
    const char *pattern; ///< For Source::find(). A \K in it stands at the mistake.
    const char *advice;  ///< To be translated.
    bool (*holds)(const BuildFolder &) = [](const BuildFolder &) {
        return true;
    };                          ///< It must agree.
    const char *complaint = ""; ///< What the run must have printed.
};

/// How the files of one program come together.
enum class Joining {
    ByName,   ///< One names what another declares, and both may have a main().
    ByImport, ///< Any file can be run, but one that another imports is only a part.
    ByLinker, ///< Files without a main() belong to the one that has it, even unnamed.
};

/// A programming language: one row of the table in source.cpp, which is all that HiLo knows of
/// it.
struct Language
{
    QString name;
    const char *suffixes = ""; ///< With spaces between them.
    Syntax syntax = {};
    Joining joining = Joining::ByImport;

    /// Whether a program can start in this file.
    bool (*hasMain)(const Source &) = nullptr;
    /// See Source::hasOwnDriver.
    bool (*hasOwnDriver)(const Source &) = [](const Source &) { return false; };
    /// Whether a file tests a program, and so is neither one nor a part of one.
    bool (*isTest)(const Source &) = [](const Source &) { return false; };
    /// Whether the first file needs the second.
    bool (*uses)(const Source &, const Source &) = nullptr;
    /// What a file must be called.
    QString (*properName)(const Source &) = [](const Source &source) { return source.file.name; };
    /// Changes the name or the text of a file's copy where that is needed, and moves no line.
    void (*adapt)(Source &) = [](Source & /*copy*/) {};
    /// Builds the copies, with any files of HiLo's own, and says how to run them.
    Command (*build)(BuildFolder &) = nullptr;

    /// What its rows of resources/check/excuses.tsv ask of a complaint, by name.
    QMap<QString, bool (*)(const Complaint &)> conditions = {};
    const char *arguments = ""; ///< The pattern of a look at the command line.
    QList<Mistake> mistakes = {};

    /// The table.
    [[nodiscard]] static const QList<Language> &all();
    /// The language that a file's name says, or null.
    [[nodiscard]] static const Language *of(const File &file);
};

/// The row for Java.
[[nodiscard]] Language java();
/// The row for Python.
[[nodiscard]] Language python();
/// The row for C and C++, which share headers, tools and sometimes a program.
[[nodiscard]] Language native();
/// The row for JavaScript, as Node runs it.
[[nodiscard]] Language javaScript();

} // namespace hilo::check
