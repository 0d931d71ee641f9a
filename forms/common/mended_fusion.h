#pragma once

#include <QProxyStyle>

namespace brevet {

/// Qt's Fusion style, legible when dark.
class MendedFusion : public QProxyStyle {
public:
    MendedFusion() : QProxyStyle(QStringLiteral("fusion")) {}

    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;
};

} // namespace brevet
