#pragma once

#include "gui/play/linepicture.h"

#include <QVariantAnimation>

namespace hilo {

/// The whole range with the guesses on it, and beneath it, magnified, the numbers that are left.
///
/// The magnified part keeps three numbers readable even when the range has four billion. A click,
/// a tap or a drag on either part picks a number.
class NumberLine : public Figure
{
    Q_OBJECT

public:
    /// The line of a classic round with no guesses.
    explicit NumberLine(QWidget *parent = nullptr);

    /// Shows the guesses of `round`, with everything outside `left` dimmed.
    void setRound(const Round &round, Range left);
    /// Shows `round` as it stood when `move` was about to be made, and the guesses that were best.
    void setMoment(const Round &round, Move move, Range best);
    /// Points out some of the numbers that are left, until the next setRound().
    void mark(Range numbers);
    /// Lets the pointer pick numbers, or not.
    void setPickable(bool pickable);
    /// Puts the marker on a number, or takes it away.
    void setPicked(std::optional<int> number);

    QSize minimumSizeHint() const override;

signals:
    /// A number was clicked, tapped or dragged to.
    void numberPicked(int number);

private:
    void mousePressEvent(QMouseEvent *event) override;
    void mouseMoveEvent(QMouseEvent *event) override;
    void mouseReleaseEvent(QMouseEvent *event) override;
    void leaveEvent(QEvent *event) override;
    void draw(const Canvas &canvas) const override;

    void show(const Round &round, Range left, const QString &caption);
    [[nodiscard]] LinePicture::Bar barAt(QPointF place) const;
    [[nodiscard]] int numberAt(LinePicture::Bar bar, qreal x) const;
    void point(std::optional<LinePicture::Marker> marker);

    LinePicture m_picture;
    QVariantAnimation m_narrowing{this};
    std::optional<int> m_picked;
    std::optional<LinePicture::Bar> m_dragged;
    bool m_pickable = false;
    mutable LinePicture::Places m_places; ///< Where the two bars were last drawn.
};

} // namespace hilo
