#pragma once

#include <QProxyStyle>

namespace brevet {

/// Qt's Fusion style, legible when dark and quicker to paint.
class MendedFusion : public QProxyStyle {
public:
    MendedFusion() : QProxyStyle(QStringLiteral("fusion")) {}

    QIcon standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const override;
    void drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const override;

private:
    template <typename Option>
    bool drawStretched(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                       const QWidget* widget) const;
};

} // namespace brevet
