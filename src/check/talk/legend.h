#pragma once

#include "check/talk/words.h"

namespace hilo::check {

/// The signs that programs use as keys.
inline constexpr QStringView signKeys = u"<>=+-";

/// Something to type, and the words that explain it.
struct Option
{
    QString key;
    QString label; ///< A clause, as clausesOf() would give it. It may be empty.
};

/// One way to read a text as a list of options, such as "1 = yes, 0 = no" or "(H)igh or (L)ow".
struct Listing
{
    QList<Option> options;
    bool labelsFollow = true; ///< Each label stands after its key, and not before.
};

/// All the ways to read `text` so. In each, the keys are of one kind and the labels on one side.
[[nodiscard]] QList<Listing> listingsIn(const QString &text);

/// The places of the tokens that may be keys of one letter, and are no words such as "a".
[[nodiscard]] QList<qsizetype> lettersAmong(const QList<Token> &tokens);

} // namespace hilo::check
