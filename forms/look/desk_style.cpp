#include "forms/look/desk_style.h"

#include "forms/look/buttons.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPainter>
#include <QStyleOption>

namespace brevet {
namespace {

bool isIn(const QStyleOption& option, QStyle::StateFlag state) {
    return option.state.testFlag(state);
}

QColor edgeOf(const QStyleOption& option) {
    return option.palette.color(isIn(option, QStyle::State_Enabled) ? QPalette::Mid : QPalette::Midlight);
}

void paintField(QPainter& painter, const QStyleOption& option) {
    const bool focused = isIn(option, QStyle::State_HasFocus);
    paintBox(painter, option.rect, option.palette.base().color(),
             focused ? option.palette.color(QPalette::Active, QPalette::Highlight) : edgeOf(option), gap::corner,
             focused ? 2 : 1);
}

void paintButton(QPainter& painter, const QStyleOption& option, const QWidget* button) {
    const auto look = lookOf(button);
    const auto tint = DeskStyle::tintOfButton(option, button);
    const bool isFilled = tint.ground != option.palette.button().color();
    const bool isPressed = isIn(option, QStyle::State_Sunken);
    const bool isPointedAt = isIn(option, QStyle::State_MouseOver) && isIn(option, QStyle::State_Enabled);
    const double radius = look == ButtonLook::Chip ? option.rect.height() / 2.0 : gap::corner;
    const double shading = (isPressed ? 0.1 : 0) + (isPointedAt ? 0.06 : 0);
    auto edge = isFilled ? QColor() : edgeOf(option);
    if (look == ButtonLook::Chip && isFilled) {
        edge = tint.ink;
    }
    if (look != ButtonLook::Quiet || shading > 0 || isFilled) {
        paintBox(painter, option.rect, blend(tint.ground, tint.ink, shading),
                 look == ButtonLook::Quiet ? QColor() : edge, radius);
    }
    if (isIn(option, QStyle::State_HasFocus)) {
        paintBox(painter, option.rect, Qt::transparent,
                 option.palette.color(isFilled ? QPalette::WindowText : QPalette::Highlight), radius, 2);
    }
}

void paintTickBox(QPainter& painter, const QStyleOption& option, bool isRound) {
    const bool ticked = isIn(option, QStyle::State_On);
    const auto filled = isIn(option, QStyle::State_Enabled) ? option.palette.highlight().color() : edgeOf(option);
    paintBox(painter, option.rect, ticked ? filled : option.palette.base().color(),
             ticked ? filled : option.palette.placeholderText().color(), option.rect.height() / (isRound ? 2.0 : 4.0));
    if (ticked) {
        paintTick(painter, option.rect, option.palette.highlightedText().color());
    }
}

void paintTab(QPainter& painter, const QStyleOption& option) {
    if (isIn(option, QStyle::State_Selected)) {
        painter.fillRect(option.rect.adjusted(0, option.rect.height() - 3, 0, 0), option.palette.highlight());
    }
}

void paintArrowIn(QPainter& painter, const QRect& area, Qt::ArrowType way, const QStyleOption& option) {
    QRectF square(0, 0, scaled(12), std::min(scaled(12), area.height()));
    square.moveCenter(QRectF(area).center());
    paintChevron(painter, square, way, option.palette.placeholderText().color());
}

void paintMenuTitle(QPainter& painter, const QStyleOptionMenuItem& title) {
    const bool isOpen = isIn(title, QStyle::State_Selected);
    painter.fillRect(title.rect, title.palette.window());
    if (isOpen) {
        paintBox(painter, title.rect.adjusted(0, 1, 0, -1), colours().chosen.ground, {}, gap::tight);
    }
    painter.setPen(isOpen ? colours().chosen.ink : colours().ink);
    painter.drawText(title.rect, Qt::AlignCenter | Qt::TextShowMnemonic, title.text);
}

/// The sign of a message box, as a badge.
QIcon messageSign(const QString& sign, const Tint& tint) {
    constexpr int side = 128;
    QPixmap picture(side, side);
    picture.fill(Qt::transparent);
    QPainter painter(&picture);
    paintBox(painter, picture.rect(), tint.ground, {}, side / 2.0);
    auto font = textFont(1, true);
    font.setPixelSize(side * 5 / 8);
    painter.setFont(font);
    painter.setPen(tint.ink);
    painter.drawText(picture.rect(), Qt::AlignCenter, sign);
    painter.end();
    return {picture};
}

} // namespace

Tint DeskStyle::tintOfButton(const QStyleOption& option, const QWidget* button) {
    const auto& palette = option.palette;
    const auto* push = qstyleoption_cast<const QStyleOptionButton*>(&option);
    const auto look = lookOf(button);
    const auto ground = palette.button().color();
    const auto accent = palette.color(QPalette::Active, QPalette::Highlight);
    const bool checked = isIn(option, State_On);
    if (!isIn(option, State_Enabled)) {
        return {ground, palette.color(QPalette::Disabled, QPalette::ButtonText)};
    }
    if (look == ButtonLook::Onward) {
        return colours().onward;
    }
    if (look == ButtonLook::Chip || look == ButtonLook::Quiet) {
        return {checked ? blend(ground, accent, 0.13) : ground,
                checked || look == ButtonLook::Quiet ? accent : palette.buttonText().color()};
    }
    if (checked || look == ButtonLook::Primary ||
        (push != nullptr && push->features.testFlag(QStyleOptionButton::DefaultButton))) {
        return {accent, palette.color(QPalette::Active, QPalette::HighlightedText)};
    }
    return {ground, palette.buttonText().color()};
}

void DeskStyle::drawPrimitive(PrimitiveElement element, const QStyleOption* option, QPainter* painter,
                              const QWidget* widget) const {
    switch (element) {
    case PE_PanelButtonCommand:
    case PE_PanelButtonTool:
        return paintButton(*painter, *option, widget);
    case PE_PanelLineEdit:
        if (const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
            frame != nullptr && frame->lineWidth > 0) {
            return paintField(*painter, *option);
        }
        break;
    case PE_IndicatorCheckBox:
    case PE_IndicatorItemViewItemCheck:
    case PE_IndicatorRadioButton:
        return paintTickBox(*painter, *option, element == PE_IndicatorRadioButton);
    case PE_FrameFocusRect:
        // A button shows its focus by its edge.
        if (qobject_cast<const QPushButton*>(widget) != nullptr) {
            return;
        }
        break;
    case PE_FrameGroupBox: {
        const bool hasTitle = widget != nullptr && !widget->property("title").toString().isEmpty();
        return paintBox(*painter, option->rect.adjusted(0, hasTitle ? option->fontMetrics.height() + 3 : 0, 0, 0),
                        option->palette.base().color(), option->palette.midlight().color(), gap::corner);
    }
    case PE_Frame:
    case PE_FrameTabWidget:
        return paintBox(*painter, option->rect, Qt::transparent, option->palette.midlight().color(), 0);
    case PE_PanelMenu:
    case PE_FrameMenu:
        return paintBox(*painter, option->rect, element == PE_PanelMenu ? colours().card : QColor(Qt::transparent),
                        colours().outline, 0);
    case PE_FrameTabBarBase:
        return;
    default:
        break;
    }
    QProxyStyle::drawPrimitive(element, option, painter, widget);
}

void DeskStyle::drawControl(ControlElement element, const QStyleOption* option, QPainter* painter,
                            const QWidget* widget) const {
    if (const auto* button = qstyleoption_cast<const QStyleOptionButton*>(option);
        button != nullptr && element == CE_PushButtonLabel) {
        auto label = *button;
        label.palette.setColor(QPalette::ButtonText, tintOfButton(*option, widget).ink);
        return QProxyStyle::drawControl(element, &label, painter, widget);
    }
    switch (element) {
    case CE_TabBarTabShape:
        return paintTab(*painter, *option);
    case CE_HeaderSection:
    case CE_HeaderEmptyArea:
        painter->fillRect(option->rect, option->palette.alternateBase());
        return painter->fillRect(option->rect.adjusted(0, option->rect.height() - 1, 0, 0), option->palette.midlight());
    case CE_MenuBarEmptyArea:
        return painter->fillRect(option->rect, option->palette.window());
    case CE_MenuBarItem:
        return paintMenuTitle(*painter, *qstyleoption_cast<const QStyleOptionMenuItem*>(option));
    case CE_Splitter:
        return;
    default:
        QProxyStyle::drawControl(element, option, painter, widget);
    }
}

void DeskStyle::drawComplexControl(ComplexControl control, const QStyleOptionComplex* option, QPainter* painter,
                                   const QWidget* widget) const {
    const auto areaOf = [&](SubControl part) { return subControlRect(control, option, part, widget); };
    switch (control) {
    case CC_ComboBox:
        paintField(*painter, *option);
        return paintArrowIn(*painter, areaOf(SC_ComboBoxArrow), Qt::DownArrow, *option);
    case CC_SpinBox:
        paintField(*painter, *option);
        paintArrowIn(*painter, areaOf(SC_SpinBoxUp), Qt::UpArrow, *option);
        return paintArrowIn(*painter, areaOf(SC_SpinBoxDown), Qt::DownArrow, *option);
    case CC_ScrollBar:
        painter->fillRect(option->rect, option->palette.base());
        return paintBox(*painter, areaOf(SC_ScrollBarSlider).adjusted(3, 3, -3, -3), option->palette.mid().color(), {},
                        3);
    default:
        QProxyStyle::drawComplexControl(control, option, painter, widget);
    }
}

QRect DeskStyle::subControlRect(ComplexControl control, const QStyleOptionComplex* option, SubControl part,
                                const QWidget* widget) const {
    const auto* bar = qstyleoption_cast<const QStyleOptionSlider*>(option);
    if (control != CC_ScrollBar || bar == nullptr) {
        const auto area = QProxyStyle::subControlRect(control, option, part, widget);
        return control == CC_ComboBox && part == SC_ComboBoxEditField ? area.adjusted(gap::tight, 0, 0, 0) : area;
    }
    // A scroll bar has no arrows, so its slider has the whole length.
    const bool isLevel = bar->orientation == Qt::Horizontal;
    const int length = isLevel ? bar->rect.width() : bar->rect.height();
    const double whole = static_cast<double>(bar->maximum) - bar->minimum + std::max(bar->pageStep, 1);
    const int slider = std::min(length, std::max(scaled(32), qRound(length * (bar->pageStep / whole))));
    const int start =
        sliderPositionFromValue(bar->minimum, bar->maximum, bar->sliderPosition, length - slider, bar->upsideDown);
    const auto span = [&](int from, int to) {
        return isLevel ? QRect(from, 0, to - from, bar->rect.height()) : QRect(0, from, bar->rect.width(), to - from);
    };
    switch (part) {
    case SC_ScrollBarGroove:
        return span(0, length);
    case SC_ScrollBarSlider:
        return span(start, start + slider);
    case SC_ScrollBarSubPage:
        return span(0, start);
    case SC_ScrollBarAddPage:
        return span(start + slider, length);
    default:
        return {};
    }
}

QRect DeskStyle::subElementRect(SubElement element, const QStyleOption* option, const QWidget* widget) const {
    const auto area = QProxyStyle::subElementRect(element, option, widget);
    const auto* frame = qstyleoption_cast<const QStyleOptionFrame*>(option);
    const bool isFramedText = element == SE_LineEditContents && frame != nullptr && frame->lineWidth > 0;
    return isFramedText ? area.adjusted(gap::tight, 0, -gap::tight, 0) : area;
}

QSize DeskStyle::sizeFromContents(ContentsType type, const QStyleOption* option, const QSize& contents,
                                  const QWidget* widget) const {
    const auto size = QProxyStyle::sizeFromContents(type, option, contents, widget);
    const int height = option != nullptr ? option->fontMetrics.height() + 11 : size.height();
    const auto look = lookOf(widget);
    switch (type) {
    case CT_PushButton:
        return {contents.width() + (2 * (look == ButtonLook::Quiet ? gap::corner : gap::inset - 2)),
                std::max(contents.height(), height - (look == ButtonLook::Chip || look == ButtonLook::Quiet ? 3 : 0))};
    case CT_LineEdit:
    case CT_ComboBox:
    case CT_SpinBox:
        return {size.width() + (2 * gap::tight), std::max(size.height(), height)};
    default:
        return size;
    }
}

int DeskStyle::pixelMetric(PixelMetric metric, const QStyleOption* option, const QWidget* widget) const {
    switch (metric) {
    case PM_IndicatorWidth:
    case PM_IndicatorHeight:
    case PM_ExclusiveIndicatorWidth:
    case PM_ExclusiveIndicatorHeight:
        return scaled(16);
    case PM_ScrollBarExtent:
        return gap::inset;
    case PM_LayoutHorizontalSpacing:
    case PM_LayoutVerticalSpacing:
        return gap::corner;
    default:
        return QProxyStyle::pixelMetric(metric, option, widget);
    }
}

QIcon DeskStyle::standardIcon(StandardPixmap icon, const QStyleOption* option, const QWidget* widget) const {
    switch (icon) {
    case SP_MessageBoxInformation:
        return messageSign("i", colours().chosen);
    case SP_MessageBoxQuestion:
        return messageSign("?", colours().chosen);
    case SP_MessageBoxWarning:
        return messageSign("!", colours().warningBadge);
    case SP_MessageBoxCritical:
        return messageSign("!", colours().dangerBadge);
    default:
        return QProxyStyle::standardIcon(icon, option, widget);
    }
}

int DeskStyle::styleHint(StyleHint hint, const QStyleOption* option, const QWidget* widget,
                         QStyleHintReturn* answer) const {
    return hint == SH_DialogButtonBox_ButtonsHaveIcons ? 0 : QProxyStyle::styleHint(hint, option, widget, answer);
}

} // namespace brevet
