#pragma once

#include "check/settings.h"

namespace hilo::check {

/// The two answers to a question of yes or no, as the program spells them.
struct Choices
{
    QString yes; ///< Empty if it is Enter alone.
    QString no;  ///< Empty if it names none, as in "Press R to play again".
};

/// The answers that the end of `text` offers: "(y/n)", "1 for yes, 0 for no", or a menu.
[[nodiscard]] std::optional<Choices> choicesIn(const QString &text);

/// All that the end of `text` may offer to type: quoted words, the keys of a list, names of levels.
[[nodiscard]] QStringList optionsIn(const QString &text);

/// What a program waits for.
enum class Asks { Guess, Name, Enter, YesOrNo, Setting, Rating, Unknown };

/// What the end of `text` asks for, as far as its words tell.
[[nodiscard]] Asks questionIn(const QString &text);

/// The end of `range` that the end of `text` asks for, if all its words are understood.
[[nodiscard]] std::optional<int> boundAskedIn(const QString &text, Range range);

/// Whether the end of `text` is about another round.
[[nodiscard]] bool asksAgain(const QString &text);
/// Whether it surely is, and names its answers.
[[nodiscard]] bool offersAgain(const QString &text);
/// Whether it asks for Enter alone, and offers no other way on.
[[nodiscard]] bool mayAskForEnter(const QString &text);

/// The answer that gets past a question about a name, Enter or being ready. Nothing for the rest.
[[nodiscard]] std::optional<QString> usualAnswerTo(const QString &text);

/// What people commonly type for yes and for no, likeliest first, for a question that names
/// nothing.
[[nodiscard]] QList<Choices> usualChoices();

/// The answers that a guessing program asks for, as in "(h = too high, l = too low, c = correct)".
struct Offer
{
    Answers words;
    bool understood = false; ///< The first two cannot be meant the other way round.
};

/// The answers that `text`, which is all that a guessing program has said so far, asks for.
[[nodiscard]] std::optional<Offer> offerIn(const QString &text);

} // namespace hilo::check
