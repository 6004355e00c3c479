#include "check/talk/words.h"

#include "check/talk/sentence.h"

#include <QRegularExpression>

namespace hilo::check {

namespace {

bool isInWord(QChar character)
{
    // The last is an accent that was lost with the source's encoding.
    return character.isLetter() || character.isMark() || character == QChar::ReplacementCharacter;
}

qint64 valueOf(const QString &number)
{
    qint64 value = 0;
    for (const QChar digit : number)
        value = digit.isDigit()
                    ? std::min<qint64>(value, 1'000'000'000'000) * 10 + digit.digitValue()
                    : value;
    return number.startsWith('-') ? -value : value;
}

/// Whether the line around the token at `at` is about a number to guess.
bool isOnTopic(const QList<Token> &tokens, qsizetype at)
{
    qsizetype end = at;
    while (at > 0 && tokens[at - 1].text != u"\n")
        --at;
    while (end < tokens.size() && tokens[end].text != u"\n")
        ++end;
    return Sentence(tokens.sliced(at, end - at)).has(Meaning::RangeTopic);
}

bool isLink(const Token &token)
{
    return token.isSign(u"-–—~～….&")
           || (token.isWord() && Lexicon::instance().means(token.text, Meaning::RangeLink));
}

} // namespace

QList<Token> tokensOf(const QString &text)
{
    // The dash of "1-100" or "1 -100" is no sign. A word may have an apostrophe inside.
    static const QRegularExpression pattern(
        R"((*UCP)((?:(?<![\pL\d-]|\d )-)?\d+(?:[,.']0\d\d(?!\d))*))"
        R"(|((?=\pL)\p{Han}|[\pL\x{FFFD}](?:['’´]?(?!\p{Han})[\pL\pM\x{FFFD}])*+)|\n|\S)");
    QList<Token> tokens;
    for (const QRegularExpressionMatch &match : pattern.globalMatch(text)) {
        const qsizetype at = match.capturedStart();
        Token token{match.captured(), {}, match.captured(), at > 0 && !text[at - 1].isSpace()};
        if (match.hasCaptured(1)) {
            token.text = "#";
            token.number = valueOf(token.written);
        } else if (match.hasCaptured(2)) {
            token.text = token.text.toLower().remove(u'\'').remove(u'’').remove(u'´');
        }
        // The ending of "2nd" is no word.
        if (!token.joined || !token.isWord() || !tokens.last().number
            || !Lexicon::instance().means(token.text, Meaning::Ordinal))
            tokens << token;
    }
    return tokens;
}

QList<qint64> numbersIn(const QString &text)
{
    QList<qint64> numbers;
    for (const Token &token : tokensOf(text)) {
        if (token.number)
            numbers << *token.number;
    }
    return numbers;
}

QStringList clausesOf(const QString &text)
{
    QStringList clauses;
    QStringList words;
    QStringList signs;
    bool hasWord = false;
    for (const Token &token : tokensOf(text + '\n')) {
        if (QStringView(u"\n.!?,;。！？，").contains(token.text)) {
            // Signs count only by themselves: among words they are decoration, or a row of lives.
            if (hasWord || !signs.isEmpty())
                clauses << (hasWord ? words : signs).join(' ') + (token.isSign(u"?？") ? " ?" : "");
            words.clear();
            signs.clear();
            hasWord = false;
        } else if (token.isWord() || token.text == "<" || token.text == ">"
                   || (token.number && !words.endsWith("#"))) {
            if (token.isWord() || token.number || !words.isEmpty())
                words << token.text;
            else
                signs << token.text;
            hasWord = hasWord || token.isWord();
        } else if (!token.number && !signs.contains(token.text)) {
            signs << token.text;
        }
    }
    return clauses;
}

QString promptOf(const QString &text)
{
    const QStringList clauses = clausesOf(lastLines(text, 1));
    const auto found = std::find_if(clauses.crbegin(), clauses.crend(), [](const QString &clause) {
        return std::ranges::any_of(clause, isInWord);
    });
    return found == clauses.crend() ? QString() : *found;
}

QString lastLines(const QString &text, int count)
{
    QStringList lines = text.split('\n');
    lines.removeIf([](const QString &line) { return std::ranges::none_of(line, isInWord); });
    return lines.last(std::min<qsizetype>(count, lines.size())).join('\n');
}

QList<Range> rangesIn(const QString &text)
{
    constexpr qsizetype longestLink = 3; // As in "1...100" and "1 up to 100".
    const QList<Token> tokens = tokensOf(text);
    QList<Range> ranges;
    for (qsizetype first = 0; first < tokens.size(); ++first) {
        if (!tokens[first].number)
            continue;
        qsizetype last = first + 1;
        while (last < tokens.size() && last - first <= longestLink && isLink(tokens[last]))
            ++last;
        const bool bracketed = first > 0 && last == first + 1 && last + 2 < tokens.size()
                               && tokens[first - 1].text == "[" && tokens[last].text == ","
                               && tokens[last + 2].text == "]";
        last += bracketed ? 1 : 0;
        if (last == first + 1 || last >= tokens.size() || !tokens[last].number
            || (last == first + 2 && tokens[first + 1].text == "."))
            continue;
        // A dash alone also joins years, and a try to the tries that are left.
        const bool dashed = last == first + 2 && tokens[first + 1].text == "-";
        if ((last + 1 < tokens.size()
             && Lexicon::instance().means(tokens[last + 1].text, Meaning::NoRange))
            || (dashed && (first == 0 || !QStringView(u"([").contains(tokens[first - 1].text))
                && !isOnTopic(tokens, first)))
            continue;
        const qint64 low = *tokens[first].number;
        const qint64 high = *tokens[last].number;
        if (low < high && Range::widest().contains(low) && Range::widest().contains(high)) {
            const Range range(static_cast<int>(low), static_cast<int>(high));
            if (!ranges.contains(range))
                ranges << range;
        }
    }
    return ranges;
}

} // namespace hilo::check
