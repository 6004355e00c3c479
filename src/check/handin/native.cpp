// C and C++, much of which was written on Windows or for an older compiler.

#include "check/handin/language.h"

namespace hilo::check {

namespace {

bool isHeader(const Source &source)
{
    return source.file.hasSuffix("h hpp");
}

bool isCpp(const Source &source)
{
    return !isHeader(source) && source.file.suffix() != "c";
}

bool hasMainInC(const Source &source)
{
    return !isHeader(source) && (source.has("main (") || source.has("_tmain ("));
}

/// By its header, or by itself.
bool usesInC(const Source &source, const Source &other)
{
    return std::ranges::any_of(
        source.find(R"--(include "([^"]+)")--"), [&](const Source::Match &path) {
            return QFileInfo(path.capture).completeBaseName() == other.file.stem();
        });
}

void adaptC(Source &copy)
{
    if (isCpp(copy)) // Only Visual C++ takes this.
        copy.text.replace("void main(", "int  main(").replace("void main (", "int  main (");
}

/// How often the program declares something called `name`.
qsizetype declarationsOf(const QString &name, const BuildFolder &build)
{
    return std::ranges::count(
        build.find(R"((?:void|int|long|short|unsigned|char|bool|float|double|string)(?= (\w+)))"),
        name, &Source::Match::capture);
}

/// A call that it counts on to throw the rest of the line away. A program that eats the line end
/// itself right afterwards was tried where the call does nothing.
constexpr auto discarding =
    R"(((fflush|rewind|setbuf) \( stdin|cin \. sync)[^;]*;(?! (getchar|cin \. ignore|while [^;]*getchar)))";

/// A scanf_s() whose work scanf() cannot do, since it takes a size after every text.
constexpr auto sizedScan = R"--(scanf_s \( "[^"]*[sc[][^"]*%[^"]*")--";

/// A way to do two things at once, so that one of them may be a timer.
constexpr auto threading = "(?<!< )thread|pthread_create|thrd_create|jthread|async|fork|alarm";

/// Gives new names to those of the program's own that only a Unix library has taken.
QByteArray renamings(const BuildFolder &build, bool cpp)
{
    QByteArray text;
    for (const QString &name : QString("random index getline y0 y1 j0 j1 gamma").split(' ')) {
        if (declarationsOf(name, build) > 0 && !(cpp && name == "getline"))
            text += QString("#define %1 hilo_%1\n").arg(name).toUtf8();
    }
    if (build.find(sizedScan).isEmpty())
        text += "#ifndef _WIN32\n#define scanf_s scanf\n#endif\n";
    return text;
}

void supplyFiles(const BuildFolder &build, bool cpp)
{
    // Each resource, and the other names under which programs ask for it.
    for (const char *row :
         {"clock.c", "draws.c", "discard.c", "sleeps.c", "lenient.h", "conio.h",
          "windows.h Windows.h", "stdafx.h StdAfx.h pch.h tchar.h targetver.h SDKDDKVer.h"}) {
        const QStringList names = QString(row).split(' ');
        for (const QString &name : names)
            build.put(".hilo/" + name, BuildFolder::resource(names.first()));
    }
    build.put(".hilo/steered/random", BuildFolder::resource("random.h"));
    build.put(".hilo/names.h", renamings(build, cpp));
}

/// The options to try in turn: the compiler's own, and then those of a more forgiving one.
QStringList attemptsFor(bool cpp)
{
    const QString lenient = "-fpermissive -include .hilo/lenient.h -include .hilo/names.h ";
    if (cpp) // The last has the real <random>, so that no error can be HiLo's own.
        return {"-I.hilo/steered", lenient + "-std=gnu++20"};
    // C23 took bool, true and false for itself, and changed what empty parentheses mean.
    const QString old = lenient
                        + "-std=gnu17 -fcommon -Wno-error=implicit-function-declaration "
                          "-Wno-error=implicit-int -Wno-error=int-conversion";
    return {"", old, old + " -include stdbool.h"};
}

QStringList filesToCompile(const BuildFolder &build)
{
    QStringList files;
    for (qsizetype index = 0; index < build.names().size(); ++index) {
        const QString name = build.names()[index];
        const bool isIncluded = std::ranges::any_of(build.sources(), [&](const Source &each) {
            return each.text.contains('"' + name + '"');
        });
        if (!isHeader(build.sources()[index]) && (index == 0 || !isIncluded))
            files << name;
    }
    if (!build.find(discarding).isEmpty())
        files << ".hilo/discard.c";
    files << ".hilo/draws.c";
#ifndef Q_OS_MACOS
    files << "-Wl,--wrap=rand";
#endif
    // Only where it is needed, since an old MinGW has no such library.
    return files << ".hilo/clock.c"
                 << (build.find(threading).isEmpty() ? ".hilo/sleeps.c" : "-pthread");
}

Command buildC(BuildFolder &build)
{
    const bool cpp = std::ranges::any_of(build.sources(), isCpp);
    const QStringList compilers =
        cpp ? QStringList{"g++", "c++", "clang++"} : QStringList{"gcc", "cc", "clang"};
    build.chooseTool(compilers);
    supplyFiles(build, cpp);

    const QString program = build.folder().filePath("hilo-program.exe");
    QStringList arguments =
        QString("-w -fdiagnostics-color=never -I. -idirafter .hilo -x").split(' ')
        + QStringList{cpp ? "c++" : "c", "-o", program} + filesToCompile(build)
        + QStringList("-lm");
    // A counter that was never set must not happen to start at 0.
    if (build.toolVersion().majorVersion() >= 12)
        arguments << "-ftrivial-auto-var-init=pattern";
    // The attempt with the fewest errors has the fewest that are not the student's.
    std::optional<Output> best;
    for (const QString &options : attemptsFor(cpp)) {
        const Output output = build.runTool(options.split(' ', Qt::SkipEmptyParts) + arguments);
        if (output.succeeded())
            return build.command(program, {});
        if (!best || output.text.count("error: ") <= best->text.count("error: "))
            best = output;
    }
    throw failedBuild(best.value_or(Output()), build);
}

/// Whether the linker misses a function that is declared, and so may be in a file that HiLo lacks.
bool lacksDefinition(const Complaint &complaint)
{
    const QString name = complaint.text.section("reference to '", 1).section('\'', 0, 0);
    return declarationsOf(name.section('(', 0, 0), complaint.build) == 1;
}

/// Whether it includes a header for which HiLo has only a small stand-in.
bool hasStandIn(const Complaint &complaint)
{
    return std::ranges::any_of(complaint.build.sources(), [](const Source &each) {
        return mentions(each.text.toLower(), {"windows.h", "conio.h", "stdafx.h", "pch.h"});
    });
}

/// Whether it reads a file that is not there, and either says so or never looks.
bool lacksDataFile(const Complaint &complaint)
{
    const BuildFolder &build = complaint.build;
    const bool looks = build.has("= = NULL") || build.has("! = NULL");
    return std::ranges::any_of(
        build.find(R"--(fopen \( "([^"]*)" , "r\S*)--"), [&](const Source::Match &name) {
            return !build.folder().exists(name.capture)
                   && (!looks
                       || mentions(complaint.text.toLower(), {"file", name.capture.toLower()}));
        });
}

QList<Mistake> cMistakes()
{
    // The strings of C++ can be compared with ==.
    const auto isC = [](const BuildFolder &build) {
        return std::ranges::none_of(build.sources(), isCpp);
    };
    return {
        {Symptom::SameSecret, R"(rand \()",
         QT_TRANSLATE_NOOP("hilo::check::BuildFolder",
                           "Call srand(time(NULL)) once, before the first rand()."),
         [](const BuildFolder &build) { return !build.has("srand"); }},
        {Symptom::AnswerIgnored, R"--([=!] = "\w{1,4}"|"\w{1,4}" [=!] =)--",
         QT_TRANSLATE_NOOP("hilo::check::BuildFolder",
                           "== and != ask whether two strings are the same object, and not whether "
                           "they have the same letters. Use strcmp()."),
         isC},
        {Symptom::AnswerSkipped,
         R"((scanf(_s)?|cin > >) .* \K(scanf(_s)? \( "%c\S*|= getchar|f?gets))",
         QT_TRANSLATE_NOOP("hilo::check::BuildFolder",
                           "This reads only the line end that the last guess left behind. Use "
                           "scanf(\" %c\", …), whose space skips it.")},
        {Symptom::AnswerSkipped, R"(cin > > .* \Kgetline(?! [^;]* ws ))",
         QT_TRANSLATE_NOOP("hilo::check::BuildFolder",
                           "getline() reads only the line end that the last guess left behind. Use "
                           "getline(cin >> ws, …), which skips it.")}};
}

} // namespace

Language native()
{
    return {.name = "C/C++",
            .suffixes = "c cpp cc cxx c++ h hpp",
            .joining = Joining::ByLinker,
            .hasMain = hasMainInC,
            .uses = usesInC,
            .adapt = adaptC,
            .build = buildC,
            .conditions = {{"lacksDefinition", lacksDefinition},
                           {"hasStandIn", hasStandIn},
                           {"lacksDataFile", lacksDataFile},
                           {"clashesWithLibrary",
                            [](const Complaint &said) { return said.text.contains("/include/"); }}},
            .arguments = "argv .* argv",
            .mistakes = cMistakes()};
}

} // namespace hilo::check
