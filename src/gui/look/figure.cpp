#include "gui/look/figure.h"

#include <QAccessibleWidget>
#include <QStyle>

namespace hilo {

Canvas::Canvas(QPainter &painter, const QWidget &widget)
    : m_painter(painter), m_widget(widget), m_theme(widget.palette()),
      m_em(widget.fontMetrics().height())
{
    painter.setRenderHint(QPainter::Antialiasing);
}

Canvas Canvas::fitted(qreal lines, qreal height) const
{
    Canvas canvas = *this;
    canvas.m_shrink = std::min(1.0, height / (lines * m_em));
    return canvas;
}

qreal Canvas::widthOf(const QString &text, const Lettering &lettering) const
{
    return QFontMetricsF(fontFor(lettering)).horizontalAdvance(text);
}

qreal Canvas::heightOf(const QString &text, qreal width, const Lettering &lettering) const
{
    const QFontMetricsF font(fontFor(lettering));
    return text.isEmpty() ? 0
                          : font.boundingRect({0, 0, width, 0}, Qt::TextWordWrap, text).height();
}

QRectF Canvas::mirrored(const QRectF &rect) const
{
    if (!m_widget.isRightToLeft())
        return rect;
    return {m_painter.window().width() - rect.right(), rect.top(), rect.width(), rect.height()};
}

void Canvas::text(const QRectF &rect, int flags, const QString &text,
                  const Lettering &lettering) const
{
    if (text.isEmpty())
        return;
    const auto fits = [&](const QFont &font) {
        const QSizeF size = QFontMetricsF(font).boundingRect(rect, flags, text).size();
        return size.width() <= rect.width() + 1 && size.height() <= rect.height() + 1;
    };
    constexpr int smallestPixelSize = 8;
    QFont font = fontFor(lettering);
    while (font.pixelSize() > smallestPixelSize && !fits(font))
        font.setPixelSize(font.pixelSize() * 15 / 16);

    m_painter.setFont(font);
    m_painter.setPen(lettering.colour);
    // The layout decides where the text stands, and the text itself which way it runs.
    const auto alignment = Qt::Alignment::fromInt(flags & Qt::AlignHorizontal_Mask);
    const int placed = QStyle::visualAlignment(m_widget.layoutDirection(), alignment).toInt();
    const int direction =
        text.isRightToLeft() ? Qt::TextForceRightToLeft : Qt::TextForceLeftToRight;
    // A number that was merely cut off would read as another.
    const bool cut = (flags & Qt::TextWordWrap) == 0 && font.pixelSize() <= smallestPixelSize;
    m_painter.drawText(
        rect, (flags & ~Qt::AlignHorizontal_Mask) | placed | direction,
        cut ? QFontMetricsF(font).elidedText(text, Qt::ElideRight, rect.width() + 1, flags) : text);
}

void Canvas::box(const QRectF &rect, qreal radius, const QColor &fill) const
{
    radius = std::min({radius, rect.width() / 2, rect.height() / 2});
    m_painter.setPen(Qt::NoPen);
    m_painter.setBrush(fill);
    m_painter.drawRoundedRect(rect, radius, radius);
}

void Canvas::outline(const QRectF &rect, qreal radius, const QColor &colour, qreal width) const
{
    const qreal half = width / 2;
    m_painter.setPen(QPen(colour, width));
    m_painter.setBrush(Qt::NoBrush);
    m_painter.drawRoundedRect(rect.adjusted(half, half, -half, -half), radius - half,
                              radius - half);
}

QFont Canvas::fontFor(const Lettering &lettering) const
{
    QFont font = m_widget.font();
    font.setPixelSize(
        std::max(1, qRound(m_widget.fontInfo().pixelSize() * lettering.size * m_shrink)));
    font.setWeight(lettering.weight);
    return font;
}

Figure::Figure(QSizeF size, QWidget *parent) : QWidget(parent), m_size(size) {}

void Figure::installRoles()
{
    QAccessible::installFactory([](const QString &, QObject *object) -> QAccessibleInterface * {
        auto *figure = qobject_cast<Figure *>(object);
        return figure ? new QAccessibleWidget(figure, figure->role()) : nullptr;
    });
}

QSize Figure::sizeHint() const
{
    return (m_size * fontMetrics().height()).toSize();
}

QSize Figure::minimumSizeHint() const
{
    return sizeHint() * 0.7;
}

void Figure::describe(const QString &words)
{
    m_words = words;
    setAccessibleName(words);
    update();
}

void Figure::paintEvent(QPaintEvent * /*event*/)
{
    QPainter painter(this);
    draw(Canvas(painter, *this));
}

} // namespace hilo
