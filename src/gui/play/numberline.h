#pragma once

#include "gui/look/figure.h"

namespace hilo {

/// The whole range with the guesses on it, and beneath it, magnified, the numbers that are left.
///
/// The magnified part keeps three numbers readable even when the range has four billion.
class NumberLine : public Figure
{
    Q_OBJECT

public:
    /// The line of a classic round with no guesses.
    explicit NumberLine(QWidget *parent = nullptr);

    /// Shows the guesses of `round`, with everything outside `left` dimmed.
    void setRound(const Round &round, Range left);
    /// Points out some of the numbers that are left, until the next setRound().
    void mark(Range numbers);

    QSize minimumSizeHint() const override;

signals:
    /// One of the numbers that are left was clicked, in the magnified part.
    void numberClicked(int number);

private:
    void mousePressEvent(QMouseEvent *event) override;
    void draw(const Canvas &whole) const override;
    void drawGuesses(const Canvas &canvas, const QRectF &track) const;
    void drawTiles(const Canvas &canvas, const QRectF &lens) const;
    void drawBand(const Canvas &canvas, const QRectF &lens) const;
    void drawMark(const Canvas &canvas, const QRectF &lens) const;
    [[nodiscard]] Tone tone() const;
    [[nodiscard]] QString caption() const;

    Round m_round;
    Range m_left = m_round.candidates();
    std::optional<Range> m_marked;
    mutable QRectF m_lens; ///< Where the magnified part was last drawn.
};

} // namespace hilo
