#pragma once

#include "game/round.h"

#include <QString>

namespace hilo::check {

/// What a hint's words say about the guess.
struct Wording
{
    /// How far the reading can be trusted.
    enum class Trust {
        Ambiguous, ///< As for a bare "Lower!", which can be about either number.
        Likely,    ///< Enough to agree with a program, and not to accuse it.
        Certain,
    };

    Hint hint = Hint::TooLow;
    Trust trust = Trust::Ambiguous;
};

/// Reads one clause, as clausesOf() gives it. Nothing if it names no direction.
[[nodiscard]] std::optional<Wording> directionOf(const QString &clause);

/// Whether a clause says that the guess was right.
[[nodiscard]] bool saysWin(const QString &clause);

/// The other of the two wrong answers.
[[nodiscard]] constexpr Hint opposite(Hint hint)
{
    return hint == Hint::TooLow ? Hint::TooHigh : Hint::TooLow;
}

} // namespace hilo::check
