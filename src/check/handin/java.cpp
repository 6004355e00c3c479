#include "check/handin/gameclass.h"
#include "check/handin/jdk.h"
#include "check/handin/language.h"

namespace hilo::check {

namespace {

constexpr auto usualClasses = "Scanner Random String System Math Integer ArrayList BufferedReader "
                              "InputStreamReader IOException InputMismatchException";

/// A type that is declared outside any other.
struct Type
{
    QString name;
    bool isPublic = false;
    bool hasMain = false;
};

/// What a file declares.
struct Outline
{
    QList<Type> types;
    bool hasBareMain = false; ///< Outside any class, as Java 25 allows.
};

Outline outlineOf(const Source &source)
{
    static const QStringList kinds{"class", "interface", "enum", "record"};
    const QStringList &words = source.words;
    Outline outline;
    int depth = 0;
    for (qsizetype at = 0; at < words.size(); ++at) {
        depth += int(words[at] == "{") - int(words[at] == "}");
        const bool isMain =
            words[at] == "main" && words.value(at + 1) == "(" && words.value(at - 1) != ".";
        if (depth <= 0 && kinds.contains(words[at]) && words.value(at - 1) != ".")
            outline.types.append({words.value(at + 1), words.mid(at - 2, 2).contains("public")});
        else if (isMain && depth == 0)
            outline.hasBareMain = true;
        else if (isMain && !outline.types.isEmpty())
            outline.types.last().hasMain = true;
    }
    outline.hasBareMain = outline.hasBareMain && depth == 0; // Else a brace has gone astray.
    return outline;
}

bool usesInJava(const Source &source, const Source &other)
{
    // What follows one of these is the file's own, though a classmate's class has that name.
    static const QStringList declarers =
        QString("class interface enum record void int long double boolean char String Integer "
                "Scanner Random")
            .split(' ');
    return std::ranges::any_of(outlineOf(other).types, [&](const Type &type) {
        return source.words.contains(type.name)
               && !(isOneOf(type.name, usualClasses) && other.hasMain)
               && std::ranges::none_of(declarers, [&](const QString &word) {
                      return source.has(word + ' ' + type.name);
                  });
    });
}

/// A file is called after its public class.
QString properName(const Source &source)
{
    const Outline outline = outlineOf(source);
    const auto open = std::ranges::find(outline.types, true, &Type::isPublic);
    const QString name = (open != outline.types.end() ? *open : outline.types.value(0)).name;
    if (outline.hasBareMain)
        return source.has("class Main") ? "Program.java" : "Main.java";
    return (name.isEmpty() || !name[0].isLetter() ? "Main" : name) + ".java";
}

QString mainClassOf(const Source &source)
{
    const QList<Type> types = outlineOf(source).types;
    const auto found = std::ranges::find(types, true, &Type::hasMain);
    return packageOf(source)
           + (found != types.end() ? found->name : source.properName.section('.', 0, 0));
}

/// An editor's package line hides a class from a driver that has none, such as the teacher's.
Finding failedJavaBuild(const Output &output, const BuildFolder &build)
{
    Finding obstacle = failedBuild(output, build);
    const Source &main = build.sources().first();
    const QString errors = textOf(obstacle.transcript);
    for (const Source &part : build.sources()) {
        const QString name = part.properName.section('.', 0, 0);
        // javac reads the file a second time, when it looks for the class that the driver names.
        const bool hasOwnError = obstacle.place.value_or(Place()).file == part.file.name
                                 && !errors.contains("duplicate class: " + packageOf(part) + name);
        if (packageOf(main).isEmpty() && !packageOf(part).isEmpty()
            && !main.has("import " + part.words[1]) && errors.contains(name) && !hasOwnError)
            return {Verdict::Unsure,
                    BuildFolder::tr("The package line of %1 hides it from %2: take that line out.")
                        .arg(part.file.name, main.file.name),
                    obstacle.transcript, part.placeOf(part.lines[0])};
    }
    return obstacle;
}

/// Builds a program that has the exercise's class in `game`, and notes the facts about that.
Command buildWithGameClass(BuildFolder &build, const Source &game)
{
    build.notes.facts.emplace();
    QStringList parts;
    for (qsizetype index = 0; index < build.names().size(); ++index) {
        const Source &source = build.sources()[index];
        if (source.file == game.file || game.uses(source) || !source.hasMain)
            parts << build.names()[index];
    }
    const bool isDriven = needsOwnDriver(build.sources());
    const QString driver = "HiLoOwnDriver.java";
    if (isDriven) {
        build.notes.ownRules = Rules(Game::Classic);
        build.put(driver, ownDriverFor(game));
    }

    const Output whole = compileJava(build, isDriven ? parts + QStringList(driver) : build.names());
    if (const Output alone = whole.succeeded() ? whole : compileJava(build, parts);
        !alone.succeeded())
        throw failedBuild(alone, build);
    const QList<Fact> facts =
        addJavaCompanion(build) ? inspectGameClass(game, build) : QList<Fact>();
    build.notes.facts = facts;
    if (whole.succeeded())
        return javaCommand(build, {isDriven ? packageOf(game) + "HiLoOwnDriver"
                                            : mainClassOf(build.sources().first())});

    const bool isUnfit = std::ranges::any_of(
        facts, [](const Fact &each) { return each.topic == "class" && each.kind != "right"; });
    if (isUnfit || isDriven)
        throw Finding{
            .message = BuildFolder::tr(
                "It cannot be played until the class HiLoGame is as the exercise describes it."),
            .isBlocked = isUnfit};
    throw failedJavaBuild(whole, build);
}

Command buildJava(BuildFolder &build)
{
    build.chooseTool({"javac"}, "-version");
    const Sources &sources = build.sources();
    if (const auto game = std::ranges::find_if(sources, &Source::hasOwnDriver);
        game != sources.end())
        return buildWithGameClass(build, *game);
    if (const Output output = compileJava(build, build.names()); !output.succeeded())
        throw failedJavaBuild(output, build);
    addJavaCompanion(build);
    return javaCommand(build, {mainClassOf(sources.first())});
}

/// Whether javac misses a class that is not one of Java's usual ones, nor a typo for one.
bool lacksClass(const Complaint &complaint)
{
    const QStringList words = complaint.text.section("symbol: ", 1).section('\n', 0, 0).split(' ');
    const QString name = words.value(1);
    if (name == "IO" || complaint.text.contains("location: class IO\n"))
        return true; // Many teachers have one, and it is not the one of Java 25.
    return words.size() == 2 && words[0] != "method" && !name.isEmpty() && name[0].isUpper()
           && name != name.toUpper()
           && std::ranges::none_of(QString(usualClasses).split(' '), [&](const QString &usual) {
                  return name.startsWith(usual.left(4), Qt::CaseInsensitive)
                         && qAbs(name.size() - usual.size()) <= 1;
              });
}

bool hasBareMain(const Complaint &complaint)
{
    return std::ranges::any_of(complaint.build.sources(),
                               [](const Source &each) { return outlineOf(each).hasBareMain; });
}

/// Whether the program uses more of Swing than the boxes that the companion plays. It may then have
/// caught the exception that would tell of its window.
bool mayHideWindow(const Complaint &said)
{
    const BuildFolder &build = said.build;
    // A frame's stand-in has few of its methods, and shows nothing.
    const bool usesFrame = build.has("JFrame") && (build.has("catch") || build.has("setVisible"));
    return !said.text.contains("Exception in thread") && build.has("swing")
           && (!build.folder().exists("hilocompanion/Boxes.class") || usesFrame
               || hasWidgets(build));
}

QList<Mistake> javaMistakes()
{
    return {{Symptom::AnswerSkipped, R"(\. next(Int|Long|Double)? .* [=(] \w+ \. \KnextLine)",
             QT_TRANSLATE_NOOP("hilo::check::BuildFolder",
                               "nextLine() reads only the line end that the last guess left "
                               "behind. Call nextLine() once more before it, or use next().")},
            {Symptom::AnswerIgnored,
             R"--([=!] = "\w{1,4}"|"\w{1,4}" [=!] =|String (\w+) .* \K[=!] = \1(?! \.))--",
             QT_TRANSLATE_NOOP("hilo::check::BuildFolder",
                               "== and != ask whether two strings are the same object, and not "
                               "whether they have the same letters. Use equals().")},
            {.symptom = Symptom::Crash,
             .pattern = R"(try \( Scanner|\. close \( \))",
             .advice = QT_TRANSLATE_NOOP("hilo::check::BuildFolder",
                                         "Closing a Scanner closes System.in for good. Make one "
                                         "Scanner, and close it only at the very end."),
             .complaint = "java.util.NoSuchElementException"}};
}

} // namespace

Language java()
{
    return {.name = "Java",
            .suffixes = "java",
            .joining = Joining::ByName,
            .hasMain =
                [](const Source &source) { return !source.find(R"((?<!\. )main \()").isEmpty(); },
            .hasOwnDriver = hasGameClass,
            .uses = usesInJava,
            .properName = properName,
            .build = buildJava,
            .conditions = {{"hasBareMain", hasBareMain},
                           {"lacksClass", lacksClass},
                           {"mayHideWindow", mayHideWindow}},
            .arguments = R"(main \( (?:final )?String [][. ]*(\w+)[][ ]* \).*? \1 (\[|\. length))",
            .mistakes = javaMistakes()};
}

} // namespace hilo::check
