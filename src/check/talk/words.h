#pragma once

#include "game/range.h"

#include <QStringList>

#include <optional>

namespace hilo::check {

/// A word, a number or a sign in a program's output.
struct Token
{
    QString text; ///< A word in lower case, "#" for a number, or one sign.
    std::optional<qint64> number = {};
    QString written = {}; ///< As it was printed.
    bool joined = false;  ///< No space is between it and the token before.

    /// Whether it is a word.
    [[nodiscard]] bool isWord() const
    {
        return text[0].isLetter() || text[0] == QChar::ReplacementCharacter;
    }
    /// Whether it is one of these signs.
    [[nodiscard]] bool isSign(QStringView signs) const { return !number && signs.contains(text); }
};

/// The tokens of `text`. Line ends are among them, and spaces are not. Each Chinese character is
/// a word.
[[nodiscard]] QList<Token> tokensOf(const QString &text);
/// The numbers among them.
[[nodiscard]] QList<qint64> numbersIn(const QString &text);

/// The shape of `text`: its clauses, each as lower-case words with "#" for a number, and "?" after
/// a question. Two replies that differ only in their numbers or their decoration have one shape.
[[nodiscard]] QStringList clausesOf(const QString &text);
/// The last clause that has a word, which is the prompt if there is one.
[[nodiscard]] QString promptOf(const QString &text);
/// The last `count` lines that have a word.
[[nodiscard]] QString lastLines(const QString &text, int count);

/// The ranges that `text` names, as in "between 1 and 100" or "(1-100)", each once.
[[nodiscard]] QList<Range> rangesIn(const QString &text);

} // namespace hilo::check
