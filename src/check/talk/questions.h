#pragma once

#include <QStringList>

#include <optional>

namespace hilo::check {

/// The two answers to a question of yes or no, as the program spells them.
struct Choices
{
    QString yes;
    QString no;
};

/// The answers that the end of `text` offers: "(y/n)", "1 for yes, 0 for no", or a menu.
[[nodiscard]] std::optional<Choices> choicesIn(const QString &text);

/// What a program waits for.
enum class Asks { Guess, Name, Enter, YesOrNo, Setting, Unknown };

/// What the end of `text` asks for, as far as its words tell.
[[nodiscard]] Asks questionIn(const QString &text);

/// Whether the end of `text` is about another round.
[[nodiscard]] bool asksAgain(const QString &text);
/// Whether it asks for Enter alone, and offers no other way on.
[[nodiscard]] bool mayAskForEnter(const QString &text);

/// The answer that gets past a question about a name, Enter or being ready. Nothing for the rest.
[[nodiscard]] std::optional<QString> usualAnswerTo(const QString &text);

} // namespace hilo::check
