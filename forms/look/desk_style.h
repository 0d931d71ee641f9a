#pragma once

#include "forms/look/colours.h"

#include <QProxyStyle>

namespace brevet {

/// Flat controls with round corners, large enough for a finger. It takes its colours from each widget's palette, so
/// that a dark bar or a side's box can have its own. What it leaves alone is drawn by Fusion.
class DeskStyle : public QProxyStyle {
    Q_OBJECT

public:
    DeskStyle() : QProxyStyle(QStringLiteral("fusion")) {}

    static Tint tintOfButton(const QStyleOption& option, const QWidget* button);

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
    void drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                     const QWidget* widget) const override;
    void drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                            const QWidget* widget) const override;
    QRect subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                         const QWidget* widget) const override;
    QRect subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const override;
    QSize sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                           const QWidget* widget) const override;
    int pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const override;
    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    int styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                  QStyleHintReturn* answer) const override;
};

} // namespace brevet
