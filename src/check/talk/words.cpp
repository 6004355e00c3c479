#include "check/talk/words.h"

#include "check/talk/sentence.h"

namespace hilo::check {

namespace {

bool isInWord(QChar character)
{
    // The last is an accent that was lost with the source's encoding.
    return character.isLetter() || character.isMark() || character == QChar::ReplacementCharacter;
}

/// Reads the number at `at`, with its groups of three and an ending such as that of "2nd".
Token numberAt(const QString &text, qsizetype &at)
{
    const auto isDigit = [&text](qsizetype place) {
        return place < text.size() && text[place].isDigit();
    };
    const qsizetype start = at;
    const bool negative = text[at] == '-';
    qint64 value = 0;
    for (at += negative ? 1 : 0; isDigit(at);) {
        value = std::min<qint64>(value, 1'000'000'000'000) * 10 + text[at++].digitValue();
        if (at - start <= 12 && at < text.size() && QStringView(u",.'").contains(text[at])
            && isDigit(at + 3) && !isDigit(at + 4) && text[at + 1] == '0' && isDigit(at + 2))
            ++at;
    }
    const QString written = text.sliced(start, at - start);
    qsizetype end = at;
    while (end < text.size() && text[end].isLetter())
        ++end;
    if (end > at && Lexicon::instance().means(text.sliced(at, end - at), Meaning::Ordinal))
        at = end;
    return {"#", negative ? -value : value, written};
}

/// Reads the word at `at`, and leaves out its apostrophes.
Token wordAt(const QString &text, qsizetype &at)
{
    const auto goesOn = [&text](qsizetype place) {
        return place < text.size() && isInWord(text[place]) && !standsAlone(text[place]);
    };
    const qsizetype start = at++;
    while (!standsAlone(text[start])
           && (goesOn(at) || (goesOn(at + 1) && QStringView(u"'’´").contains(text[at]))))
        ++at;
    const QString written = text.sliced(start, at - start);
    return {written.toLower().remove('\'').remove(u'’').remove(u'´'), {}, written};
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
    QList<Token> tokens;
    for (qsizetype at = 0; at < text.size();) {
        const QChar character = text[at];
        const bool joined = at > 0 && !text[at - 1].isSpace();
        if (character.isSpace() && character != '\n') {
            ++at;
            continue;
        }
        // The dash of "1-100" or "1 -100" is no sign.
        const bool isSign = character == '-' && at + 1 < text.size() && text[at + 1].isDigit()
                            && (tokens.isEmpty() || !tokens.last().number)
                            && (at == 0 || (!text[at - 1].isLetter() && text[at - 1] != '-'));
        if (character.isDigit() || isSign) {
            tokens << numberAt(text, at);
        } else if (isInWord(character) && !character.isMark()) {
            tokens << wordAt(text, at);
        } else {
            const qsizetype length = character.isHighSurrogate() ? 2 : 1;
            tokens.append({text.mid(at, length), {}, text.mid(at, length)});
            at += length;
        }
        tokens.last().joined = joined;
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
