#pragma once

#include "game/range.h"

#include <QLocale>
#include <QStringView>

#include <optional>
#include <variant>

namespace hilo {

/// Why a typed text is not accepted.
enum class Rejection { NotANumber, BelowMinimum, AboveMaximum, TooLong };

/// The most characters that a typed line may have.
inline constexpr int maxLineLength = 1000;

/// Whether `text` has more than maxLineLength characters.
[[nodiscard]] bool isTooLong(QStringView text);

/// `text` without the spaces, line ends and invisible marks around it.
[[nodiscard]] QStringView withoutPadding(QStringView text);

/// The whole number that `text` spells, or nothing. It is never read as another number.
///
/// A sign, leading zeros and the digits of any script are fine. So are groups, split by a space or
/// by the locale's separator, if they are threes or the locale's own. A number too large for 64
/// bits comes back as the largest of its sign, which is outside every Range.
[[nodiscard]] std::optional<qint64> parseNumber(QStringView text, const QLocale &locale);

/// The same, but nothing for a number that is too large for 64 bits.
[[nodiscard]] std::optional<qint64> parseSeed(QStringView text, const QLocale &locale);

/// The number in `range` that `text` spells, or the reason why there is none.
[[nodiscard]] std::variant<int, Rejection> readNumber(QStringView text, Range range,
                                                      const QLocale &locale);

} // namespace hilo
