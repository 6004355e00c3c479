#include "check/handin/source.h"

#include "check/handin/language.h"

#include <QMutex>
#include <QRegularExpression>
#include <QStringDecoder>

namespace hilo::check {

namespace {

/// A class's files are all searched for the same few patterns.
QRegularExpression compiled(const QString &pattern)
{
    static QMutex mutex;
    static QHash<QString, QRegularExpression> known;
    const QMutexLocker lock(&mutex);
    if (!known.contains(pattern))
        known.insert(pattern, QRegularExpression("(*UCP)(?s)" + pattern));
    return known[pattern];
}

void splitIntoWords(Source &source)
{
    const Syntax &syntax = source.language->syntax;
    const QString pattern =
        QString(R"(%1|(?<word>%2|"(\\.|[^"\n\\]++)*+"?|'(\\.|[^'\n\\]++)*+'?|[\w$]++|\S))")
            .arg(syntax.comment, syntax.longString);
    qsizetype done = 0;
    int line = 1;
    for (const QRegularExpressionMatch &match : compiled(pattern).globalMatch(source.text)) {
        line +=
            int(QStringView(source.text).first(match.capturedStart()).sliced(done).count(u'\n'));
        done = match.capturedStart();
        if (!match.hasCaptured("word"))
            continue;
        source.words << match.captured();
        source.lines << line;
        source.starts << source.code.size();
        source.code += source.words.last() + ' ';
    }
}

} // namespace

const QList<Language> &Language::all()
{
    static const QList<Language> table{java(), python(), native(), javaScript()};
    return table;
}

const Language *Language::of(const File &file)
{
    const auto found = std::ranges::find_if(
        all(), [&file](const Language &each) { return file.hasSuffix(each.suffixes); });
    return found == all().end() ? nullptr : &*found;
}

std::optional<Source> Source::read(const File &file)
{
    const Language *language = Language::of(file);
    const std::optional<QByteArray> bytes = language ? file.bytes() : std::nullopt;
    if (!bytes)
        return std::nullopt;
    Source source{file, language};
    if (const auto marked = QStringConverter::encodingForData(*bytes)) {
        source.text = QStringDecoder(*marked)(*bytes);
    } else {
        source.text = textFrom(*bytes);
        source.isUnicode = bytes->isValidUtf8();
    }
    source.text.replace("\r\n", "\n").replace('\r', '\n');
    splitIntoWords(source);
    source.hasMain = language->hasMain(source);
    source.hasOwnDriver = language->hasOwnDriver(source);
    source.properName = language->properName(source);
    return source;
}

bool Source::uses(const Source &other) const
{
    return other.language == language && other.file != file && language->uses(*this, other);
}

bool Source::has(const QString &phrase) const
{
    const QStringList wanted = phrase.split(' ');
    return std::search(words.begin(), words.end(), wanted.begin(), wanted.end()) != words.end();
}

QList<Source::Match> Source::find(const QString &pattern) const
{
    QList<Match> matches;
    for (const auto &match : compiled("(?<![^ ])(?:" + pattern + ")(?= )").globalMatch(code)) {
        // What does not start at a word lies inside a string.
        const qsizetype at =
            std::ranges::lower_bound(starts, match.capturedStart()) - starts.begin();
        if (starts.value(at, -1) == match.capturedStart())
            matches.append({at, match.captured(1), placeOf(lines[at])});
    }
    return matches;
}

QStringList Source::strings() const
{
    QStringList found;
    for (const QString &word : words) {
        if (word.size() > 2 && QStringView(u"\"'`").contains(word[0]))
            found << word.sliced(1).chopped(1);
    }
    return found;
}

QStringList Source::pathsTo(const File &other) const
{
    QStringList paths = strings();
    paths.removeIf([&other](const QString &path) { // Windows does not mind the case.
        return path.section('/', -1).compare(other.name, Qt::CaseInsensitive) != 0;
    });
    return paths;
}

QStringList Source::wordsOn(int line) const
{
    const auto [first, last] = std::equal_range(lines.begin(), lines.end(), line);
    return words.mid(first - lines.begin(), last - first);
}

Place Source::placeOf(int line) const
{
    return {file.name, line, text.section('\n', line - 1, line - 1).trimmed()};
}

} // namespace hilo::check
