#include "check/handin/source.h"

#include <QFileInfo>
#include <QTextStream>

namespace hilo::check {

namespace {

QStringList wordsOf(const QString &text, Language language)
{
    const bool python = language == Language::Python;
    const auto skipPast = [&text](qsizetype from, const QString &end) {
        const qsizetype found = text.indexOf(end, from);
        return found < 0 ? text.size() : found + end.size();
    };
    QStringList words;
    for (qsizetype at = 0; at < text.size();) {
        const QChar character = text[at];
        const QStringView rest = QStringView(text).sliced(at);
        if (python ? character == '#' : rest.startsWith(u"//")) {
            at = skipPast(at, "\n");
        } else if (!python && rest.startsWith(u"/*")) {
            at = skipPast(at + 2, "*/");
        } else if (rest.startsWith(u"\"\"\"") || (python && rest.startsWith(u"'''"))) {
            at = skipPast(at + 3, QString(3, character));
        } else if (character == '"' || character == '\'') {
            for (++at; at < text.size() && text[at] != character && text[at] != '\n'; ++at)
                at += text[at] == '\\' ? 1 : 0;
            ++at;
        } else {
            const qsizetype start = at;
            while (at < text.size()
                   && (text[at].isLetterOrNumber() || text[at] == '_' || text[at] == '$'))
                ++at;
            at = std::max(at, start + 1);
            if (!character.isSpace())
                words << text.sliced(start, at - start);
        }
    }
    return words;
}

/// A Java type that is declared outside any other.
struct Type
{
    QString name;
    bool isPublic = false;
    bool hasMain = false;
};

bool isMainAt(const QStringList &words, qsizetype at)
{
    return words[at] == "main" && words.value(at + 1) == "(" && words.value(at - 1) != ".";
}

QList<Type> typesIn(const QStringList &words)
{
    static const QStringList kinds{"class", "interface", "enum", "record"};
    QList<Type> types;
    int depth = 0;
    for (qsizetype at = 0; at < words.size(); ++at) {
        depth += int(words[at] == "{") - int(words[at] == "}");
        if (depth <= 0 && kinds.contains(words[at]) && words.value(at - 1) != ".")
            types.append({words.value(at + 1), words.mid(at - 2, 2).contains("public")});
        else if (!types.isEmpty() && isMainAt(words, at))
            types.last().hasMain = true;
    }
    return types;
}

} // namespace

std::optional<Language> Source::languageOf(const QString &path)
{
    static const QMap<QString, Language> suffixes{
        {"java", Language::Java}, {"py", Language::Python}, {"c", Language::C},
        {"cpp", Language::Cpp},   {"cc", Language::Cpp},    {"cxx", Language::Cpp},
        {"c++", Language::Cpp},   {"h", Language::Header},  {"hpp", Language::Header}};
    const auto found = suffixes.constFind(QFileInfo(path).suffix().toLower());
    return found == suffixes.cend() ? std::nullopt : std::optional(*found);
}

std::optional<Source> Source::read(const QString &path)
{
    const std::optional<Language> language = languageOf(path);
    QFile file(path);
    if (!language || !QFileInfo(path).isFile() || file.size() > maxSize
        || !file.open(QIODevice::ReadOnly))
        return std::nullopt;
    // UTF-8, or what a byte-order mark says.
    const QString text = QTextStream(&file).readAll().replace("\r\n", "\n").replace('\r', '\n');
    return Source{path, *language, text, wordsOf(text, *language)};
}

bool Source::hasMain() const
{
    if (language == Language::Python)
        return QFileInfo(path).fileName() != "__init__.py";
    for (qsizetype at = 0; at < words.size() && language != Language::Header; ++at) {
        if (isMainAt(words, at))
            return true;
    }
    return false;
}

QStringList Source::names() const
{
    if (language != Language::Java)
        return {QFileInfo(path).completeBaseName()};
    QStringList found;
    for (const Type &type : typesIn(words))
        found << type.name;
    return found;
}

bool Source::uses(const Source &other) const
{
    if (other.path == path)
        return false;
    const QString name = other.names().value(0);
    if (language == Language::Java) {
        const QStringList own = names();
        return other.language == language
               && std::ranges::any_of(other.names(), [&](const QString &each) {
                      return !own.contains(each) && words.contains(each);
                  });
    }
    if (language != Language::Python) // By its header, or by itself.
        return other.language != Language::Java && other.language != Language::Python
               && (text.contains('"' + name + '.') || text.contains('/' + name + ".h\""));

    // One student's random.py is not what the others import.
    static const QStringList standard{"random", "time", "math", "sys", "os", "secrets", "string"};
    for (const QString &line : text.split('\n')) {
        const QStringList said = line.contains("import") ? wordsOf(line, language) : QStringList();
        const QStringList modules = said.value(0) == "from" && said.value(1) != "."
                                        ? said.mid(0, said.indexOf("import"))
                                        : said;
        if ((said.value(0) == "import" || said.value(0) == "from") && modules.contains(name))
            return other.language == language && !standard.contains(name);
    }
    return false;
}

QString Source::properName() const
{
    if (language != Language::Java)
        return QFileInfo(path).fileName();
    const QList<Type> types = typesIn(words);
    const auto open = std::ranges::find(types, true, &Type::isPublic);
    const QString name = open != types.end() ? open->name : types.value(0).name;
    return (name.isEmpty() || !name[0].isLetter() ? "Main" : name) + ".java";
}

QString Source::mainClass() const
{
    const qsizetype start = words.value(0) == "package" ? 1 : 0;
    const QString package =
        start > 0 ? words.mid(start, words.indexOf(";") - start).join("") + '.' : QString();
    const QList<Type> types = typesIn(words);
    const auto found = std::ranges::find(types, true, &Type::hasMain);
    return package + (found != types.end() ? found->name : properName().chopped(5));
}

} // namespace hilo::check
