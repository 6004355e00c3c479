#include "check/handin/builder.h"

#include <QStandardPaths>

namespace hilo::check {

namespace {

// Linked into C and C++ programs. Their time() starts where HiLo says and moves on at each call, so
// that srand(time(0)) gives every run its own secret. It is C and C++ alike.
constexpr auto clockSource = R"(
#include <stdio.h>
#include <stdlib.h>
#ifdef __cplusplus
extern "C" {
#endif
static long long tick(void)
{
    static long long now;
    const char *start = getenv("HILO_CLOCK");
    return now = now ? now + 1 : atoll(start ? start : "1");
}
#ifdef _WIN32
long long _time64(long long *out) { long long now = tick(); if (out) *out = now; return now; }
long long (*__imp__time64)(long long *) = _time64;
__attribute__((constructor)) static void unbuffer(void) { setvbuf(stdout, 0, _IONBF, 0); }
#else
long time(long *out) { long now = tick(); if (out) *out = now; return now; }
#endif
#ifdef __cplusplus
}
#endif
)";

// Compiles the files. Then it prints whether they import only the standard library and each other,
// and the real interpreter, since the one on PATH is often a slow script.
constexpr auto pythonInspector = R"py(
import ast, sys
sys.tracebacklimit = 0
known = {name[:-3] for name in sys.argv[1:]}.union(getattr(sys, 'stdlib_module_names', ()))
needed = set()
for name in sys.argv[1:]:
    source = open(name, 'rb').read()
    compile(source, name, 'exec')
    for node in ast.walk(ast.parse(source)):
        if isinstance(node, ast.Import): needed.update(each.name for each in node.names)
        if isinstance(node, ast.ImportFrom): needed.add(node.module or '')
print(all(name.split('.')[0] in known for name in needed))
print(sys.executable)
)py";

// Runs such a program without looking through the installed packages, which can take three times as
// long as Python's own start. It still gets exit() and quit().
constexpr auto pythonStarter =
    "import site, sys; site.setquit(); del sys.argv[0]; "
    "__file__ = sys.argv[0]; exec(compile(open(__file__, 'rb').read(), __file__, 'exec'))";

QString findTool(const QStringList &names)
{
    for (const QString &name : names) {
        // Windows has a python.exe that only opens its store.
        if (QString path = QStandardPaths::findExecutable(name);
            !path.isEmpty() && !(path.contains("WindowsApps") && name != names.last()))
            return path;
    }
    return {};
}

bool succeeded(const Output &output)
{
    return output.state == State::Exited && output.status == 0;
}

} // namespace

Builder::Builder(Submission submission, Budget budget)
    : m_submission(std::move(submission)), m_budget(std::move(budget)),
      m_folder(QDir::tempPath() + "/hilo-check-XXXXXX")
{}

std::variant<Command, Obstacle> Builder::build()
{
    if (!m_submission.problem.isEmpty())
        return Obstacle{false, m_submission.problem};
    if (!m_folder.isValid() || !copyFiles())
        return Obstacle{false, tr("HiLo could not copy it to a temporary folder.")};

    if (!m_submission.command.isEmpty()) {
        const QString name = m_submission.command.first();
        const QString program = QFileInfo(name).fileName() == name
                                    ? findTool({name})
                                    : QFileInfo(name).absoluteFilePath();
        if (program.isEmpty())
            return missing(name);
        Command run = command(program, m_submission.command.sliced(1));
        if (m_submission.runsInPlace)
            run.folder = QDir::currentPath();
        return run;
    }
    if (m_sources.first().language == Language::Java)
        return buildJava();
    return m_sources.first().language == Language::Python ? buildPython() : buildNative();
}

QString Builder::excuseFor(const QString &output) const
{
    return check::excuseFor(output, m_sources);
}

QString Builder::slipBehind(Symptom /*symptom*/) const
{
    return {};
}

bool Builder::copyFiles()
{
    for (const QString &path : std::as_const(m_submission.data)) {
        QFile file(path);
        if (file.open(QIODevice::ReadOnly)
            && !put(QFileInfo(path).fileName(), file.read(Source::maxSize)))
            return false;
    }
    const QDir home = QFileInfo(m_submission.sources.value(0)).absoluteDir();
    for (const QString &path : std::as_const(m_submission.sources)) {
        const std::optional<Source> source = Source::read(path);
        if (!source)
            return false;
        // A file keeps its place below the main one, since an import or an #include may name that.
        QString name = source->properName();
        const QString below = home.relativeFilePath(QFileInfo(path).absoluteFilePath());
        if (source->language != Language::Java && !below.startsWith("..") && below != name
            && !QDir::isAbsolutePath(below) && !put(below, source->text.toUtf8()))
            return false;
        if (m_sources.isEmpty() && source->language == Language::Python
            && QStringList{"random.py", "time.py", "math.py"}.contains(name))
            name.prepend("my_"); // Or it would import itself.
        if (name.startsWith('-') || name.startsWith('@'))
            name.prepend('_');
        if (!put(name, source->text.toUtf8()))
            return false;
        m_sources << *source;
        m_names << name;
    }
    return true;
}

bool Builder::put(const QString &name, const QByteArray &bytes) const
{
    QFile file(m_folder.filePath(name));
    return QFileInfo(file).dir().mkpath(".") && file.open(QIODevice::WriteOnly)
           && file.write(bytes) == bytes.size() && file.flush();
}

std::variant<Command, Obstacle> Builder::buildJava() const
{
    const QString compiler = findTool({"javac"});
    if (compiler.isEmpty())
        return missing("javac");
    // These halve the start, and leave nothing in the system's temporary folder.
    const QStringList lean{"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
                           "-Dfile.encoding=UTF-8"};
    QStringList arguments{"-J-Duser.language=en",
                          "-encoding",
                          "UTF-8",
                          "-proc:none",
                          "-nowarn",
                          "-cp",
                          ".",
                          "-d",
                          "."};
    for (const QString &option : lean)
        arguments << "-J" + option;
    if (const Output output = runTool(compiler, arguments + m_names); !succeeded(output))
        return failure(output);

    // The java that belongs to this javac, since an older one cannot run its classes.
    QString java = QStandardPaths::findExecutable(
        "java", {QFileInfo(compiler).canonicalFilePath().section('/', 0, -2)});
    java = java.isEmpty() ? findTool({"java"}) : java;
    if (java.isEmpty())
        return missing("java");
    return command(java, lean
                             + QStringList{"-Xmx256m", "-Dstdout.encoding=UTF-8",
                                           "-Djava.awt.headless=true",
                                           "-Djava.io.tmpdir=" + m_folder.path(), "-cp", ".",
                                           m_sources.first().mainClass()});
}

std::variant<Command, Obstacle> Builder::buildPython() const
{
    const QString python = findTool({"python3", "py", "python"});
    if (python.isEmpty())
        return missing("python3");
    const Output output =
        runTool(python, QStringList{"-W", "ignore", "-c", pythonInspector} + m_names);
    if (!succeeded(output))
        return failure(output);
    const QStringList lines = output.text.trimmed().split('\n');
    const QString real = QFileInfo(lines.last()).isExecutable() ? lines.last() : python;
    if (lines.contains("True"))
        return command(real, {"-W", "ignore", "-S", "-c", pythonStarter, m_names.first()});
    return command(real, {"-W", "ignore", m_names.first()});
}

std::variant<Command, Obstacle> Builder::buildNative() const
{
    const bool cpp = std::ranges::count(m_sources, Language::Cpp, &Source::language) > 0;
    const QString compiler =
        cpp ? findTool({"g++", "c++", "clang++"}) : findTool({"gcc", "cc", "clang"});
    if (compiler.isEmpty())
        return missing(cpp ? "g++" : "gcc");

    QStringList files;
    for (qsizetype index = 0; index < m_sources.size(); ++index) {
        const bool included = std::ranges::any_of(m_sources, [&](const Source &each) {
            return each.text.contains('"' + m_names[index] + '"');
        });
        if (m_sources[index].language != Language::Header && (index == 0 || !included))
            files << m_names[index];
    }
    const QString program = m_folder.filePath("hilo-program.exe");
    if (!put("hilo-clock.c", clockSource))
        return Obstacle{false, tr("HiLo could not copy it to a temporary folder.")};
    const QStringList arguments =
        QStringList{
            "-w", "-fdiagnostics-color=never", "-I.", "-o", program, "-x", cpp ? "c++" : "c"}
        + files + QStringList{"hilo-clock.c", "-lm", "-pthread"};
    const Output output = runTool(compiler, arguments);
    if (succeeded(output))
        return command(program, {});

    // The student's compiler may be newer, or have let a missing #include pass.
    QStringList lenient{"-fpermissive"};
    if (cpp)
        lenient << "-std=gnu++20"
                << "-include"
                << "limits"
                << "-include"
                << "algorithm"
                << "-include"
                << "string"
                << "-include"
                << "ctime";
    for (const char *header : {"stdlib.h", "stdbool.h", "time.h"})
        lenient << "-include" << header;
    if (succeeded(runTool(compiler, lenient + arguments)))
        return command(program, {});
    return failure(output);
}

Command Builder::command(const QString &program, const QStringList &arguments) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    // No windows, no stray notes from Java, and no locale that the machine may lack.
    for (const char *name :
         {"DISPLAY", "WAYLAND_DISPLAY", "JAVA_TOOL_OPTIONS", "_JAVA_OPTIONS", "LANGUAGE"})
        environment.remove(name);
    environment.insert("LC_ALL", "C.UTF-8");
    environment.insert("TERM", "xterm");
    for (const char *name : {"PYTHONUTF8", "PYTHONUNBUFFERED", "PYTHONDONTWRITEBYTECODE"})
        environment.insert(name, "1");
    for (const char *name : {"TMPDIR", "TMP", "TEMP"})
        environment.insert(name, QDir::toNativeSeparators(m_folder.path()));
    return {program, arguments, m_folder.path(), environment};
}

Output Builder::runTool(const QString &program, const QStringList &arguments) const
{
    const Limits limits{.outputBytes = 4 << 20,
                        .memoryBytes = qint64{2} << 30,
                        .busyMilliseconds = 120'000,
                        .wallMilliseconds = 120'000,
                        .reads = false};
    return startProcess(command(program, arguments), m_budget, limits)->read();
}

Obstacle Builder::failure(const Output &output) const
{
    const Transcript words{
        {Passage::By::Program, output.text.split('\n').mid(0, 20).join('\n').left(2000)}};
    // A tool that was stopped, or never ran, names no line of the student's.
    const bool judged =
        (output.state == State::Exited || output.state == State::Crashed)
        && std::ranges::any_of(m_names + QStringList("undefined reference"),
                               [&](const QString &name) { return output.text.contains(name); });
    if (!judged)
        return {false, tr("The compiler did not finish."), words};
    if (const QString excuse = excuseFor(output.text); !excuse.isEmpty())
        return {false, excuse, words};
    return {true, tr("It does not compile: mend the first error that the compiler names."), words};
}

Obstacle Builder::missing(const QString &tool)
{
    return {false, tr("This machine has no %1. Install it, and check again.").arg(tool)};
}

} // namespace hilo::check
