#pragma once

#include <QProxyStyle>

class QStyleOptionSpinBox;

namespace hilo {

/// Fusion with large rounded buttons and spin boxes, and spacing that grows with the font.
///
/// A style rather than a style sheet, since a style follows the system's palette as it changes.
class GameStyle : public QProxyStyle
{
    Q_OBJECT

public:
    GameStyle();

    using QProxyStyle::polish;
    void polish(QPalette &palette) override;
    void polish(QWidget *widget) override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption *option, QPainter *painter,
                       const QWidget *widget) const override;
    void drawControl(ControlElement element, const QStyleOption *option, QPainter *painter,
                     const QWidget *widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex *option,
                            QPainter *painter, const QWidget *widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex *option, SubControl part,
                         const QWidget *widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption *option, const QSize &contents,
                           const QWidget *widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption *option,
                    const QWidget *widget) const override;
    int styleHint(StyleHint hint, const QStyleOption *option, const QWidget *widget,
                  QStyleHintReturn *result) const override;

private:
    bool eventFilter(QObject *watched, QEvent *event) override;

    void drawSpinBox(const QStyleOptionSpinBox &option, QPainter &painter,
                     const QWidget &widget) const;
};

} // namespace hilo
