#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// A number on a tile, as the chart, the number line and the row of guesses all draw it.
struct Tile
{
    /// How strongly it stands out.
    enum class Face {
        Open,   ///< Still possible, unless it has faded.
        Framed, ///< Pointed out, in the tile's tone.
        Filled  ///< Guessed, in the tile's tone.
    };

    int number = 0;
    Face face = Face::Open;
    Tone tone = Tone::Neutral;
    bool hasSign = false; ///< Whether the tone's sign stands by the number.
    qreal faded = 0;      ///< How far an open tile has gone, from 0 to 1.

    /// The tile of a guess, with its arrow or its tick.
    [[nodiscard]] static Tile of(Move move)
    {
        return {move.guess, Face::Filled, toneOf(move.hint), true};
    }

    /// Draws it into `rect`, with text of that size.
    void draw(const Canvas &canvas, const QRectF &rect, qreal textSize) const;
};

/// The number of `range` that takes the most room, as text.
[[nodiscard]] QString longestIn(Range range);

} // namespace hilo
