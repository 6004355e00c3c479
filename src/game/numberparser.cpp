#include "game/numberparser.h"

#include <QList>

namespace hilo {

namespace {

bool isPadding(QChar character)
{
    // Format characters include the byte-order mark, and the direction marks in copied text.
    return character.isSpace() || character.category() == QChar::Other_Format;
}

bool isGroupSeparator(char32_t character, const QLocale &locale)
{
    if (QChar::category(character) == QChar::Separator_Space)
        return true;
    const QString separator = locale.groupSeparator();
    // Swiss locales use a typographic apostrophe, where keyboards have a straight one.
    return QString::fromUcs4(&character, 1) == separator
           || (character == U'\'' && separator == u"\u2019");
}

/// A number as it was written. One too large for 64 bits has the largest magnitude.
struct Written
{
    bool negative = false;
    quint64 magnitude = 0;
};

quint64 appendDigit(quint64 value, int digit)
{
    constexpr quint64 largest = std::numeric_limits<quint64>::max();
    return value > (largest - digit) / 10 ? largest : value * 10 + digit;
}

/// Whether `groups`, the number of digits in each, are threes or as the locale writes `value`.
bool isWellGrouped(const QList<qsizetype> &groups, quint64 value, const QLocale &locale)
{
    if (groups.first() <= 3
        && std::all_of(groups.begin() + 1, groups.end(), [](qsizetype size) { return size == 3; }))
        return true;
    QList<qsizetype> own;
    for (const QString &group : locale.toString(value).split(locale.groupSeparator()))
        own.append(group.toUcs4().size());
    return groups == own;
}

std::optional<quint64> parseDigits(QStringView text, const QLocale &locale)
{
    quint64 value = 0;
    QList<qsizetype> groups{0};
    for (const char32_t character : text.toUcs4()) {
        if (QChar::isDigit(character)) {
            value = appendDigit(value, QChar::digitValue(character));
            ++groups.last();
        } else if (value > 0 && isGroupSeparator(character, locale)) {
            // No one groups the digits of 500 as 0,500: that is a fraction in another locale.
            groups.append(0);
        } else {
            return std::nullopt;
        }
    }
    if (groups.contains(0) || (groups.size() > 1 && !isWellGrouped(groups, value, locale)))
        return std::nullopt;
    return value;
}

std::optional<Written> parseWritten(QStringView text, const QLocale &locale)
{
    text = withoutPadding(text);
    if (text.isEmpty())
        return std::nullopt;

    // Besides ASCII: the true minus sign, and the full-width signs of East Asian keyboards.
    const bool negative = QStringView(u"-\u2212\uFF0D").contains(text.front());
    if (negative || QStringView(u"+\uFF0B").contains(text.front()))
        text = text.sliced(1);
    // Some locales put a direction mark after the sign.
    while (!text.isEmpty() && text.front().category() == QChar::Other_Format)
        text = text.sliced(1);

    const std::optional<quint64> magnitude = parseDigits(text, locale);
    return magnitude ? std::optional(Written{negative, *magnitude}) : std::nullopt;
}

constexpr quint64 largestMagnitude = std::numeric_limits<qint64>::max();

} // namespace

bool isTooLong(QStringView text)
{
    // size() counts some characters twice, so it can only clear a text, not condemn it.
    return text.size() > maxLineLength && text.toUcs4().size() > maxLineLength;
}

QStringView withoutPadding(QStringView text)
{
    while (!text.isEmpty() && isPadding(text.front()))
        text = text.sliced(1);
    while (!text.isEmpty() && isPadding(text.back()))
        text.chop(1);
    return text;
}

std::optional<qint64> parseNumber(QStringView text, const QLocale &locale)
{
    const std::optional<Written> number = parseWritten(text, locale);
    if (!number)
        return std::nullopt;
    const auto magnitude = static_cast<qint64>(std::min(number->magnitude, largestMagnitude));
    return number->negative ? -magnitude : magnitude;
}

std::optional<qint64> parseSeed(QStringView text, const QLocale &locale)
{
    const std::optional<Written> number = parseWritten(text, locale);
    if (!number || number->magnitude > largestMagnitude + (number->negative ? 1 : 0))
        return std::nullopt;
    return static_cast<qint64>(number->negative ? 0 - number->magnitude : number->magnitude);
}

std::variant<int, Rejection> readNumber(QStringView text, Range range, const QLocale &locale)
{
    if (isTooLong(text))
        return Rejection::TooLong;
    const std::optional<qint64> number = parseNumber(text, locale);
    if (!number)
        return Rejection::NotANumber;
    if (*number < range.low())
        return Rejection::BelowMinimum;
    if (*number > range.high())
        return Rejection::AboveMaximum;
    return static_cast<int>(*number);
}

} // namespace hilo
