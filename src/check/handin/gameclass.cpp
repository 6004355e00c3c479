// Finding facts about the class HiLoGame: by running Inspector.java, and from the source.

#include "check/handin/gameclass.h"

#include "check/handin/jdk.h"

#include <QRegularExpression>

namespace hilo::check {

namespace {

constexpr auto className = "HiLoGame";

/// Where a file names the exercise's class, in whatever case. The capture is empty if nowhere.
Source::Match classIn(const Source &source)
{
    return source.find("class ((?i)HiLoGame)").value(0);
}

/// The places of the words that stand in the class itself, outside any braces or parentheses.
QList<qsizetype> outerWordsOf(const Source &source)
{
    QList<qsizetype> places;
    int depth = 0;
    for (qsizetype at = classIn(source).at; at < source.words.size(); ++at) {
        const QString &word = source.words[at];
        depth -= int(word == "}" || word == ")");
        if (depth == 1)
            places << at;
        else if (depth == 0 && word == "}")
            break;
        depth += int(word == "{" || word == "(");
    }
    return places;
}

/// Where the class declares `name`, or the line of that number.
std::optional<Place> placeOf(const QString &name, const Source &source)
{
    if (name.toInt() > 0)
        return source.placeOf(name.toInt());
    for (const qsizetype at : outerWordsOf(source)) {
        if (source.words[at] == name)
            return source.placeOf(source.lines[at]);
    }
    return std::nullopt;
}

/// Whether a field gets a value of its own, and only where it is declared or constructed.
bool neverChanges(const QString &field, bool isStatic, const Source &source)
{
    const QList<qsizetype> outer = outerWordsOf(source);
    bool isSet = false;
    const QString write =
        R"(%1 (?:(= 0 ;)|=(?! =)|[-+*/%&|^] =|\+ \+|- -)|(?:\+ \+|- -) (?:\w+ \. )?%1)";
    for (const auto &[at, zero, place] :
         source.find(write.arg(QRegularExpression::escape(field)))) {
        // The method around it is named before the last parenthesis that the class has opened.
        qsizetype open = std::lower_bound(outer.begin(), outer.end(), at) - outer.begin() - 1;
        while (open >= 0 && source.words[outer[open]] != "(")
            --open;
        const bool isConstructed = open >= 0 && isOneOf(source.words[outer[open] - 1], className);
        if (!outer.contains(at) && (isStatic || !isConstructed))
            return false;
        // A counter that stays at 0 needs counting, and not a modifier.
        isSet = isSet || zero.isEmpty() || field == field.toUpper();
    }
    return isSet;
}

/// Whether a comment that says something, or an @Override, stands before the member on this line.
bool hasDocComment(int line, const Source &source)
{
    static const QRegularExpression documented(
        R"((/\*\*[^\pL/]*\pL((?!\*/)[\s\S])*+\*/|///.*|@Override))" // That,
        R"((\s|@.*|//.*)*+.*\z)"); // and then only annotations and remarks.
    return source.text.section('\n', 0, line - 1).contains(documented);
}

/// Reflection cannot see that a final field has no value at compile time, which a case needs.
QList<Fact> noConstantsIn(const Source &source)
{
    QList<Fact> facts;
    for (const auto &[at, name, place] :
         source.find(R"(final int (LOW|HIGH|CORRECT) (?:[;,]|= [^;]*?(?:new|\. \w+ \()))")) {
        if (outerWordsOf(source).contains(at))
            facts.append({"class", "no-constant", {name}, {}, place});
    }
    return facts;
}

QList<Fact> undocumentedIn(const Source &source)
{
    QList<Fact> facts;
    for (const qsizetype at : outerWordsOf(source)) {
        if (source.words[at] != "public" || source.words.value(at - 1) == "Override"
            || hasDocComment(source.lines[at], source))
            continue;
        qsizetype name = at;
        while (!QString("(=;,{").contains(source.words.value(name + 1)))
            ++name;
        facts.append(
            {"style", "undocumented", {source.words[name]}, {}, source.placeOf(source.lines[at])});
    }
    return facts;
}

} // namespace

bool hasGameClass(const Source &source)
{
    const QStringList members =
        QString("LOW HIGH CORRECT getLow getHigh checkGuess getGuesses getGames").split(' ');
    return source.file.hasSuffix("java") && !classIn(source).capture.isEmpty()
           && std::ranges::count_if(members, [&](const QString &name) {
                  return source.words.contains(name);
              }) >= members.size() / 2;
}

bool needsOwnDriver(const Sources &sources)
{
    // A main() that reads nothing is the student's own test.
    const auto reads = [](const Source &source) {
        return !source.find(R"(System \. (in|console)|showInputDialog|readln)").isEmpty();
    };
    return std::ranges::any_of(sources, &Source::hasOwnDriver)
           && (!sources.first().hasMain || std::ranges::none_of(sources, reads));
}

QByteArray ownDriverFor(const Source &source)
{
    const QString package = packageOf(source);
    return (package.isEmpty() ? "" : "package " + package.chopped(1).toUtf8() + "; ")
           + BuildFolder::resource("HiLoOwnDriver.java")
                 .replace(className, classIn(source).capture.toUtf8());
}

QList<Fact> inspectGameClass(const Source &source, const BuildFolder &build)
{
    const Output output =
        build.run(javaCommand(build, {"hilocompanion.Inspector",
                                      packageOf(source) + classIn(source).capture}),
                  {.busyMilliseconds = 10'000, .wallMilliseconds = 30'000, .reads = false});
    QList<Fact> facts = noConstantsIn(source);
    if (const Source::Match own = classIn(source); own.capture != className)
        facts.prepend({"class", "misnamed", {own.capture}, {}, own.place});
    Transcript calls;
    for (const QString &line : output.text.split('\n')) {
        const QStringList words = line.split('|');
        if (line.startsWith('>')) {
            calls.append({Passage::By::Program, line.sliced(1) + '\n'});
        } else if (words.size() >= 3) {
            if (words[1] == "changeable" && !neverChanges(words[2], words.last() == "true", source))
                continue;
            if (words[0] == "style" && words[1] == "right")
                facts += undocumentedIn(source);
            facts.append({words[0], words[1], words.sliced(3), std::exchange(calls, {}),
                          placeOf(words[2], source)});
        }
    }
    return facts;
}

} // namespace hilo::check
