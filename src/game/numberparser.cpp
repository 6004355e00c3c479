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

qint64 appendDigit(qint64 value, int digit)
{
    constexpr qint64 largest = std::numeric_limits<qint64>::max();
    return value > (largest - digit) / 10 ? largest : value * 10 + digit;
}

std::optional<qint64> parseDigits(QStringView text, const QLocale &locale)
{
    qint64 value = 0;
    int groupLength = 0;
    bool grouped = false;
    for (const char32_t character : text.toUcs4()) {
        if (QChar::isDigit(character)) {
            value = appendDigit(value, QChar::digitValue(character));
            ++groupLength;
            continue;
        }
        // No one groups the digits of 500 as 0,500: that is a fraction in another locale.
        const bool groupIsComplete = grouped ? groupLength == 3 : value > 0 && groupLength <= 3;
        if (!groupIsComplete || !isGroupSeparator(character, locale))
            return std::nullopt;
        grouped = true;
        groupLength = 0;
    }
    if (groupLength == 0 || (grouped && groupLength != 3))
        return std::nullopt;
    return value;
}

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
    text = withoutPadding(text);
    if (text.isEmpty())
        return std::nullopt;

    // Besides ASCII: the true minus sign, and the full-width signs of East Asian keyboards.
    const bool negative = QStringView(u"-\u2212\uFF0D").contains(text.front());
    if (negative || QStringView(u"+\uFF0B").contains(text.front()))
        text = text.sliced(1);

    const std::optional<qint64> magnitude = parseDigits(text, locale);
    if (!magnitude)
        return std::nullopt;
    return negative ? -*magnitude : *magnitude;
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
