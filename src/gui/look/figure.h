#pragma once

#include "gui/look/theme.h"

#include <QAccessible>
#include <QPainter>
#include <QWidget>

namespace hilo {

/// How a piece of painted text looks.
struct Lettering
{
    QColor colour;
    qreal size = 1; ///< Relative to the widget's font.
    QFont::Weight weight = QFont::Normal;
};

/// A painter with the few shapes that HiLo's pictures are made of.
///
/// Everything is measured in em(), so a picture grows with its font.
class Canvas
{
public:
    /// Paints with `painter`, in the font and the colours of `widget`.
    Canvas(QPainter &painter, const QWidget &widget);

    /// The same canvas with all sizes shrunk, if need be, so that `lines` of text fit into
    /// `height`.
    [[nodiscard]] Canvas fitted(qreal lines, qreal height) const;

    /// The painter underneath, for other shapes.
    [[nodiscard]] QPainter &painter() const { return m_painter; }
    /// The colours.
    [[nodiscard]] const Theme &theme() const { return m_theme; }
    /// The height of a line of ordinary text.
    [[nodiscard]] qreal em() const { return m_em * m_shrink; }
    /// How wide `text` would be on one line.
    [[nodiscard]] qreal widthOf(const QString &text, const Lettering &lettering = {}) const;
    /// How tall `text` would be if it were wrapped to `width`.
    [[nodiscard]] qreal heightOf(const QString &text, qreal width,
                                 const Lettering &lettering) const;
    /// `rect` as it is, or mirrored within the widget if the layout runs from right to left.
    [[nodiscard]] QRectF mirrored(const QRectF &rect) const;

    /// Draws text, in smaller letters if it would not fit into `rect`. Left and right change places
    /// if the layout runs from right to left.
    void text(const QRectF &rect, int flags, const QString &text, const Lettering &lettering) const;
    /// Fills a rounded rectangle.
    void box(const QRectF &rect, qreal radius, const QColor &fill) const;
    /// Draws a line of the given width just inside a rounded rectangle.
    void outline(const QRectF &rect, qreal radius, const QColor &colour, qreal width = 1) const;

private:
    [[nodiscard]] QFont fontFor(const Lettering &lettering) const;

    QPainter &m_painter;
    const QWidget &m_widget;
    Theme m_theme;
    qreal m_em;
    qreal m_shrink = 1;
};

/// A widget that is a picture. Its accessible name says in words what it shows.
class Figure : public QWidget
{
    Q_OBJECT

public:
    /// A figure that asks for `size`, measured in lines of text.
    Figure(QSizeF size, QWidget *parent);

    /// Makes screen readers ask each figure for its role(). Call once.
    static void installRoles();
    /// What a screen reader calls it.
    [[nodiscard]] virtual QAccessible::Role role() const { return QAccessible::Chart; }

    /// What the picture shows, in words.
    [[nodiscard]] const QString &words() const { return m_words; }

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

protected:
    /// Draws the picture.
    virtual void draw(const Canvas &canvas) const = 0;
    /// Call when the picture has changed, with the words for it.
    void describe(const QString &words);

private:
    void paintEvent(QPaintEvent *event) override;

    QSizeF m_size;
    QString m_words;
};

} // namespace hilo
