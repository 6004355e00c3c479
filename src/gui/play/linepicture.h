#pragma once

#include "gui/look/axis.h"
#include "gui/look/figure.h"

namespace hilo {

/// All that a NumberLine shows, and how it is drawn.
struct LinePicture
{
    /// The whole range, or the magnified numbers that are left.
    enum class Bar { Track, Lens };

    /// A knob on one of the bars, with its number.
    struct Marker
    {
        Bar bar = Bar::Lens;
        int number = 0;
        Tone tone = Tone::Neutral;
    };

    /// Where the two bars are.
    struct Places
    {
        QRectF track;
        QRectF lens;
    };

    Round round = Round();
    Range left = round.candidates();
    Range before = left; ///< What was left before the last guess.
    qreal narrowed = 1;  ///< How far the track has come from `before` to `left`.
    std::optional<Range> marked;
    QString markedText;
    std::optional<Marker> marker;
    QString caption;
    QString invitation; ///< Says that the line can be used, if it can.

    /// Draws the picture into a widget of that size.
    [[nodiscard]] Places draw(const Canvas &whole, QSizeF size) const;
    /// How the numbers lie on a bar.
    [[nodiscard]] Axis axisOf(Bar bar, const Places &places) const;
};

} // namespace hilo
