// Running Java's tools, and putting HiLo's companion beside a compiled program.
//
// The class files are changed, since that works alike from JDK 8 on, and leaves javac to speak of
// the student's own source.

#include "check/handin/jdk.h"

#include "check/handin/classfile.h"

#include <QDirIterator>
#include <QMutex>
#include <QStandardPaths>

namespace hilo::check {

namespace {

using ClassFiles = QMap<QString, QByteArray>;

/// These halve the start, and leave nothing in the system's temporary folder.
QStringList leanOptions()
{
    return {"-XX:TieredStopAtLevel=1", "-XX:+UseSerialGC", "-XX:-UsePerfData",
            "-Dfile.encoding=UTF-8"};
}

ClassFiles classFilesIn(const BuildFolder &build, const QString &folder)
{
    ClassFiles files;
    QDirIterator each(build.folder().filePath(folder), {"*.class"}, QDir::Files,
                      QDirIterator::Subdirectories);
    while (each.hasNext()) {
        const QString path = each.next();
        files[build.folder().relativeFilePath(path)] = File::at(path).bytes().value_or("");
    }
    return files;
}

/// The companion's classes for the build's javac, which a whole class of students shares. They are
/// empty until a build that `hasCompiled` them has asked.
ClassFiles companionFor(const BuildFolder &build, bool hasCompiled = false)
{
    static QMutex mutex;
    static QMap<QString, ClassFiles> compiled;
    const QMutexLocker lock(&mutex);
    if (hasCompiled)
        compiled[build.tool()] = classFilesIn(build, "hilocompanion");
    return compiled[build.tool()];
}

std::optional<Member> standInFor(const Member &member, bool isStatic)
{
    // The companion's class for each member of Java's own.
    static const QMap<QByteArray, QByteArray> classes{
        {"java/lang/Math.random", "Draws"},
        {"java/lang/StrictMath.random", "Draws"},
        {"java/lang/Thread.sleep", "Sleeps"},
        {"java/util/concurrent/TimeUnit.sleep", "Sleeps"},
        {"java/lang/System.in", "Keyboard"},
        {"java/lang/IO.readln", "Keyboard"},
        {"java/lang/System.console", "Console"},
        {"javax/swing/JOptionPane.showMessageDialog", "Boxes"},
        {"javax/swing/JOptionPane.showInputDialog", "Boxes"},
        {"javax/swing/JOptionPane.showConfirmDialog", "Boxes"},
        {"javax/swing/JOptionPane.showOptionDialog", "Boxes"}};
    static const QByteArrayList generators{
        "java/util/Random", "java/security/SecureRandom", "java/util/SplittableRandom",
        "java/util/concurrent/ThreadLocalRandom", "java/util/random/RandomGenerator"};
    static const QByteArrayList draws{"nextInt",   "nextLong",    "nextDouble",
                                      "nextFloat", "nextBoolean", "ints"};

    const QByteArray name = generators.contains(member.owner) && draws.contains(member.name)
                                ? QByteArray("Draws")
                                : classes.value(member.owner + '.' + member.name);
    if (name.isEmpty())
        return std::nullopt;
    // A field becomes a method, and an object becomes the first argument.
    QByteArray type = member.type.startsWith('(') ? member.type : "()" + member.type;
    if (!isStatic)
        type.insert(1, "Ljava/lang/Object;");
    return Member{"hilocompanion/" + name, member.name, type};
}

} // namespace

Output compileJava(const BuildFolder &build, const QStringList &names)
{
    // Joining strings in the old way spares every run a tenth of a second.
    QStringList arguments = QString("-J-Duser.language=en -encoding UTF-8 -proc:none -nowarn "
                                    "-parameters -XDstringConcat=inline -cp . -d .")
                                .split(' ');
    for (const QString &option : leanOptions())
        arguments << "-J" + option;
    // The first program takes the companion along, since javac is slow to start.
    if (companionFor(build).isEmpty()) {
        QStringList own = QDir(":/check/hilocompanion").entryList(QDir::Files);
        for (QString &name : own) {
            name.prepend("hilocompanion/");
            build.put(name, BuildFolder::resource(name));
        }
        if (Output both = build.runTool(arguments + names + own);
            both.succeeded() && !companionFor(build, true).isEmpty())
            return both;
    }
    return build.runTool(arguments + names);
}

Command javaCommand(const BuildFolder &build, const QStringList &classAndArguments)
{
    // The java that belongs to this javac, since an older one cannot run its classes.
    const QString own = QStandardPaths::findExecutable(
        "java", {QFileInfo(build.tool()).canonicalFilePath().section('/', 0, -2)});
    // Since Java 18, the companion's reflection is slow to start unless it is native.
    const QStringList options{"-Xmx256m",
                              "-Dstdout.encoding=UTF-8",
                              "-Djava.awt.headless=true",
                              "-Djdk.reflect.useNativeAccessorOnly=true",
                              "-Djava.io.tmpdir=" + build.folder().path(),
                              "-cp",
                              "."};
    Command command = build.command(own.isEmpty() ? BuildFolder::findProgram({"java"}) : own,
                                    leanOptions() + options + classAndArguments);
    command.marksReads = build.folder().exists("hilocompanion/Keyboard.class");
    return command;
}

bool hasWidgets(const BuildFolder &build)
{
    return !build.find(R"(J(?!(OptionPane|Frame|Label) )[A-Z][a-z]\w*|(extends|new) JOptionPane)")
                .isEmpty();
}

bool addJavaCompanion(const BuildFolder &build)
{
    QMap<QByteArray, QByteArray> newNames{{"java/io/Console", "hilocompanion/Console"}};
    if (build.has("JOptionPane") && !hasWidgets(build))
        newNames["javax/swing/JFrame"] = "hilocompanion/Parent";
    ClassFiles students = classFilesIn(build, ".");
    students.removeIf([](const auto &each) { return each.key().startsWith("hilocompanion/"); });
    for (QByteArray &bytes : students) {
        const std::optional<QByteArray> changed = redirected(bytes, standInFor, newNames);
        if (!changed)
            return false;
        bytes = *changed;
    }
    const ClassFiles companion = companionFor(build);
    if (companion.isEmpty())
        return false;
    students.insert(companion);
    for (auto each = students.cbegin(); each != students.cend(); ++each)
        build.put(each.key(), *each);
    return true;
}

QString packageOf(const Source &source)
{
    const QStringList &words = source.words;
    return words.value(0) == "package" ? words.mid(1, words.indexOf(";") - 1).join("") + '.' : "";
}

} // namespace hilo::check
