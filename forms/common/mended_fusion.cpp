#include "forms/common/mended_fusion.h"

#include <QPainter>
#include <QStyleOption>
#include <qdrawutil.h>

namespace brevet {

void MendedFusion::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    const bool isDark = option->palette.color(QPalette::Window).lightnessF() < 0.5F;
    const auto paleOutline = option->palette.color(QPalette::Disabled, QPalette::Text);
    if (element == PE_FrameGroupBox) {
        // Fusion's frame is a picture, which cannot be seen on a dark window.
        const auto title =
            widget != nullptr && !widget->property("title").toString().isEmpty() ? option->fontMetrics.height() + 3 : 0;
        return qDrawPlainRect(painter, option->rect.adjusted(0, title, 0, 0),
                              isDark ? paleOutline : option->palette.mid().color());
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
    // Fusion outlines tick boxes and fields in a darker shade of the window, which cannot be seen on a dark one.
    if (!isDark || (element != PE_IndicatorCheckBox && element != PE_FrameLineEdit) ||
        option->state.testFlag(State_HasFocus)) {
        return;
    }
    painter->save();
    painter->setPen(paleOutline);
    painter->setBrush(Qt::NoBrush);
    painter->drawRect(option->rect.adjusted(0, 0, -1, -1));
    painter->restore();
}

} // namespace brevet
