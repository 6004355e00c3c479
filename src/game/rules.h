#pragma once

#include "game/range.h"

namespace hilo {

/// The three classic exercises, and a range of the player's own. Game codes store these values.
enum class Game { Quick, Classic, Thousand, Custom };

/// Which game is played, and over which numbers.
class Rules
{
public:
    /// The classic game.
    Rules() : Rules(Game::Classic) {}
    /// One of the named games. Game::Custom starts out with the classic range.
    explicit Rules(Game game);
    /// A custom game.
    explicit Rules(Range range);

    /// The game, which decides the wording as well as the range.
    [[nodiscard]] Game game() const { return m_game; }
    /// The numbers that can be the secret, and that can be guessed.
    [[nodiscard]] Range range() const { return m_range; }

    /// Whether entering `number` means "I give up", as -1 does in the quick game.
    [[nodiscard]] bool givesUp(qint64 number) const;

    friend bool operator==(const Rules &, const Rules &) = default;

private:
    Game m_game;
    Range m_range;
};

} // namespace hilo
