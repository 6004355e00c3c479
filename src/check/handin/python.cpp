#include "check/handin/language.h"

namespace hilo::check {

namespace {

/// One student's random.py is not what the others import, nor what it imports itself.
constexpr auto standardModules = "random time math sys os secrets string";

bool usesInPython(const Source &source, const Source &other)
{
    const QString name = other.file.stem();
    const QStringList &words = source.words;
    for (qsizetype at = words.indexOf("import"); at >= 0; at = words.indexOf("import", at + 1)) {
        const QStringList line = source.wordsOn(source.lines[at]);
        // What follows "from x import" is a file only if x is its folder.
        const bool namesFolder =
            words.value(at - 1) == "."
            || words.value(at - 1) == QFileInfo(other.file.folder()).fileName();
        const bool isFrom = line.first() == "from" && !namesFolder;
        if ((isFrom ? line.mid(0, line.indexOf("import")) : line).contains(name))
            return name != name.toLower() || !isOneOf(name, standardModules);
    }
    return false;
}

bool isPythonTest(const Source &source)
{
    const QString name = source.file.stem().toLower();
    return (name.startsWith("test") || name.endsWith("_test")) && !source.has("input (")
           && (source.has("assert") || source.has("unittest") || source.has("pytest"));
}

bool hidesRandom(const BuildFolder &build)
{
    return build.folder().exists("random.py")
           && (build.has("import random") || build.has("from random"));
}

void adaptPython(Source &copy)
{
    // The copy is UTF-8, whatever a comment in its first two lines declares.
    QStringList lines = copy.text.split('\n');
    for (qsizetype index = 0; index < 2 && index < lines.size(); ++index) {
        if (lines[index].trimmed().startsWith('#') && lines[index].contains("coding"))
            lines[index] = "#";
    }
    copy.text = lines.join('\n');
}

Command buildPython(BuildFolder &build)
{
    build.chooseTool({"python3", "py", "python"});
    for (const QString script : {"inspector.py", "starter.py"})
        build.put("hilo-" + script, BuildFolder::resource(script));
    const Output output = build.runTool(
        QStringList{"-I", "-X", "utf8", "-W", "ignore", "hilo-inspector.py"} + build.names());
    if (!output.succeeded() && build.tool().contains("WindowsApps")
        && !output.text.contains("error: "))
        throw missingTool("python3");
    if (!output.succeeded())
        throw failedBuild(output, build);

    const QStringList lines = output.text.trimmed().split('\n');
    QStringList arguments{"-W", "ignore"};
    // Looking through the installed packages can take three times as long as Python's own start.
    if (lines.contains("True"))
        arguments << "-S";
    arguments << "hilo-starter.py" << build.names().first();
    Command command = build.command(
        QFileInfo(lines.last()).isExecutable() ? lines.last() : build.tool(), arguments);
    command.marksReads = true;
    return command;
}

bool drawsWindows(const Complaint &complaint)
{
    return !complaint.build.find("[tT]kinter|turtle|pygame|PyQt[56]|PySide6|easygui").isEmpty();
}

} // namespace

Language python()
{
    return {.name = "Python",
            .suffixes = "py",
            .syntax = {R"(#\N*)", R"(""".*?("""|\z)|'''.*?('''|\z))"},
            .joining = Joining::ByImport,
            .hasMain = [](const Source &source) { return source.file.name != "__init__.py"; },
            .isTest = isPythonTest,
            .uses = usesInPython,
            .adapt = adaptPython,
            .build = buildPython,
            .conditions = {{"drawsWindows", drawsWindows},
                           {"hidesNoModule",
                            [](const Complaint &said) { return !hidesRandom(said.build); }}},
            .arguments = "argv|argparse",
            .mistakes = {
                {Symptom::EarlyCrash, "(import|from) random",
                 QT_TRANSLATE_NOOP(
                     "hilo::check::BuildFolder",
                     "The file random.py hides Python’s own module of that name: rename the file."),
                 hidesRandom}}};
}

} // namespace hilo::check
