#include "forms/common/mended_fusion.h"

#include <QPainter>
#include <QPixmapCache>
#include <QStyleOption>
#include <qdrawutil.h>

namespace brevet {

QIcon MendedFusion::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    // Every menu bar asks for this one, which Brevet's is too short to need, and reading it loads all image plugins.
    return icon == SP_ToolBarHorizontalExtensionButton ? QIcon() : QProxyStyle::standardIcon(icon, option, widget);
}

/// Smooth outlines and gradients cost by their length, so a short piece is drawn once and its middle is stretched.
template <typename Option>
bool MendedFusion::drawStretched(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    constexpr int end = 6;
    constexpr int shortWidth = 3 * end;
    const auto* whole = qstyleoption_cast<const Option*>(option);
    const double ratio = painter->device()->devicePixelRatio();
    // Between whole pixels the seams would show.
    if (whole == nullptr || whole->rect.width() <= shortWidth || ratio != 1) {
        return false;
    }
    auto piece = *whole;
    piece.rect = QRect(0, 0, shortWidth, whole->rect.height());
    const auto key = QStringLiteral("brevet-%1-%2-%3-%4-%5")
                         .arg(element)
                         .arg(piece.state.toInt())
                         .arg(piece.features.toInt())
                         .arg(piece.rect.height())
                         .arg(piece.palette.button().color().name() + piece.palette.window().color().name());
    QPixmap drawn;
    if (!QPixmapCache::find(key, &drawn)) {
        drawn = QPixmap(piece.rect.size());
        drawn.fill(Qt::transparent);
        QPainter onPiece(&drawn);
        QProxyStyle::drawPrimitive(element, &piece, &onPiece, widget);
        onPiece.end();
        QPixmapCache::insert(key, drawn);
    }
    qDrawBorderPixmap(painter, whole->rect, QMargins(end, 0, end, 0), drawn);
    return true;
}

void MendedFusion::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                                 const QWidget* widget) const {
    const bool isDark = option->palette.color(QPalette::Window).lightnessF() < 0.5F;
    const auto paleOutline = option->palette.color(QPalette::Disabled, QPalette::Text);
    if (element == PE_FrameGroupBox) {
        // Fusion's frame is a picture, slow to load and to paint.
        const auto title =
            widget != nullptr && !widget->property("title").toString().isEmpty() ? option->fontMetrics.height() + 3 : 0;
        return qDrawPlainRect(painter, option->rect.adjusted(0, title, 0, 0),
                              isDark ? paleOutline : option->palette.mid().color());
    }
    const bool stretched =
        (element == PE_PanelButtonCommand && drawStretched<QStyleOptionButton>(element, option, painter, widget)) ||
        (element == PE_FrameLineEdit && drawStretched<QStyleOptionFrame>(element, option, painter, widget));
    if (!stretched) {
        QProxyStyle::drawPrimitive(element, option, painter, widget);
    }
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
