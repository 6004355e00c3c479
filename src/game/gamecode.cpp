#include "game/gamecode.h"

#include "game/numberparser.h"

#include <QCryptographicHash>
#include <QList>
#include <QRandomGenerator>

#include <bit>

namespace hilo {

namespace {

// Codes that people have written down depend on everything in this namespace.

using Digits = QList<int>; // Five bits each.

constexpr QStringView alphabet = u"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
constexpr int formatVersion = 1;
constexpr int saltLength = 3;
constexpr int headLength = 1 + saltLength;
constexpr int shortestCode = 8;
constexpr int longestCode = 26;

void append(Digits &digits, qint64 value, qsizetype length)
{
    while (length-- > 0)
        digits.append(static_cast<int>((value >> (5 * length)) & 31));
}

qint64 valueOf(const Digits &digits)
{
    qint64 value = 0;
    for (const int digit : digits)
        value = value * 32 + digit;
    return value;
}

/// The digits as a polynomial over the field of 32 elements, evaluated at a generator. Each place
/// gets another non-zero weight, so one wrong digit, or any two swapped, changes the result.
int checksum(const Digits &digits)
{
    int sum = 0;
    for (const int digit : digits) {
        sum ^= digit;
        sum = (sum << 1) ^ (sum >= 16 ? 0b100101 : 0);
    }
    return sum;
}

/// Hides the digits after the head, or shows them again: doing it twice changes nothing.
void scramble(Digits &digits)
{
    QByteArray head;
    for (const int digit : digits.first(headLength))
        head.append(static_cast<char>(digit));
    const QByteArray mask = QCryptographicHash::hash(head, QCryptographicHash::Sha256);
    for (qsizetype index = headLength; index < digits.size(); ++index)
        digits[index] ^= mask[index - headLength] & 31;
}

/// The digits that were typed. Empty if a character is not one.
Digits digitsOf(const QString &text)
{
    Digits digits;
    // Normalising turns the full-width letters of East Asian keyboards into plain ones.
    for (QChar character :
         withoutPadding(text).toString().normalized(QString::NormalizationForm_KC)) {
        if (character.isSpace() || character.category() == QChar::Punctuation_Dash)
            continue;
        character = character.toUpper();
        if (character == u'O')
            character = u'0';
        else if (character == u'I' || character == u'L')
            character = u'1';
        if (!alphabet.contains(character))
            return {};
        digits.append(static_cast<int>(alphabet.indexOf(character)));
    }
    return digits;
}

// Small numbers of either sign stay small: 0, -1, 1, -2 become 0, 1, 2, 3.
qint64 foldSign(qint64 number)
{
    return number < 0 ? -2 * number - 1 : 2 * number;
}

qint64 unfoldSign(qint64 folded)
{
    return folded % 2 == 1 ? -(folded + 1) / 2 : folded / 2;
}

} // namespace

GameCode::GameCode(const Rules &rules, int secret, quint32 salt)
    : m_rules(rules), m_secret(secret), m_salt(salt)
{}

GameCode::GameCode(const Rules &rules, int secret)
    : GameCode(rules, secret, QRandomGenerator::system()->generate())
{}

std::variant<GameCode, CodeError> GameCode::parse(const QString &text)
{
    Digits digits = digitsOf(text);
    if (digits.size() < shortestCode || digits.size() > longestCode || checksum(digits) != 0)
        return CodeError::Mistyped;
    if (const int version = digits[0] / 4; version != formatVersion)
        return version > formatVersion ? CodeError::FromNewerVersion : CodeError::Mistyped;

    digits.removeLast();
    scramble(digits);
    Digits body = digits.sliced(headLength);
    Rules rules(static_cast<Game>(digits[0] % 4));
    if (rules.game() == Game::Custom) {
        const qsizetype length = body.size() / 3;
        const qint64 low = unfoldSign(valueOf(body.first(length)));
        const qint64 high = low + valueOf(body.sliced(length, length));
        if (body.size() % 3 != 0 || !Range::widest().contains(low)
            || !Range::widest().contains(high))
            return CodeError::Mistyped;
        rules = Rules(Range(static_cast<int>(low), static_cast<int>(high)));
        body = body.last(length);
    } else if (body.size() != 3) {
        return CodeError::Mistyped;
    }

    const qint64 offset = valueOf(body);
    if (offset >= rules.range().size())
        return CodeError::Mistyped;
    const auto salt = static_cast<quint32>(valueOf(digits.sliced(1, saltLength)));
    return GameCode(rules, rules.range().at(offset), salt);
}

QString GameCode::text() const
{
    const Range range = m_rules.range();
    Digits digits{formatVersion * 4 + static_cast<int>(m_rules.game())};
    append(digits, m_salt, saltLength);

    qsizetype length = 3;
    if (m_rules.game() == Game::Custom) {
        // As few digits as the range needs, so a small range has a short code.
        const qint64 largest = std::max({foldSign(range.low()), range.size() - 1, qint64{1}});
        length = (static_cast<int>(std::bit_width(static_cast<quint64>(largest))) + 4) / 5;
        append(digits, foldSign(range.low()), length);
        append(digits, range.size() - 1, length);
    }
    append(digits, range.offsetOf(m_secret), length);
    scramble(digits);
    digits.append(checksum(digits));

    QString text;
    for (qsizetype index = 0; index < digits.size(); ++index) {
        if (index > 0 && index % 4 == 0)
            text += '-';
        text += alphabet[digits[index]];
    }
    return text;
}

} // namespace hilo
