#include "forms/common/look.h"

#include "forms/common/mended_fusion.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLabel>

namespace brevet {
namespace {

constexpr const char* scaleProperty = "brevetTextScale";

class WheelGuard : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::Wheel && event->type() != QEvent::Polish) {
            return false;
        }
        if (qobject_cast<QComboBox*>(watched) == nullptr && qobject_cast<QAbstractSpinBox*>(watched) == nullptr) {
            return false;
        }
        auto* field = static_cast<QWidget*>(watched);
        // With the usual policy, the wheel would first give the field the focus.
        if (field->focusPolicy() == Qt::WheelFocus) {
            field->setFocusPolicy(Qt::StrongFocus);
        }
        if (event->type() == QEvent::Polish || field->hasFocus()) {
            return false;
        }
        event->ignore();
        return true;
    }
};

QPalette paletteOf(Theme theme) {
    const auto pick = [&](QRgb light, QRgb dark) { return QColor(theme == Theme::Dark ? dark : light); };
    const auto window = pick(0xF4F2EC, 0x24272B);
    const auto text = pick(0x1B1D21, 0xECEAE4);
    QPalette palette(pick(0xF4F2EC, 0x3A3F46), window);
    for (const auto role : {QPalette::WindowText, QPalette::Text, QPalette::ButtonText, QPalette::ToolTipText}) {
        palette.setColor(role, text);
        palette.setColor(QPalette::Disabled, role, pick(0x85857F, 0x8B8E92));
    }
    palette.setColor(QPalette::Base, pick(0xFFFFFF, 0x17191C));
    palette.setColor(QPalette::AlternateBase, pick(0xE9E6DC, 0x30343A));
    palette.setColor(QPalette::ToolTipBase, window);
    palette.setColor(QPalette::PlaceholderText, pick(0x62645F, 0xA9ABAD));
    palette.setColor(QPalette::Highlight, pick(0x24508F, 0x8FB6F0));
    palette.setColor(QPalette::HighlightedText, pick(0xFFFFFF, 0x101317));
    palette.setColor(QPalette::Link, pick(0x24508F, 0x8FB6F0));
    // The colour of refusals.
    palette.setColor(QPalette::BrightText, pick(0xA11F1A, 0xFFA69E));
    return palette;
}

void rescale(QWidget* widget) {
    auto font = widget->font();
    font.setPointSizeF(QApplication::font().pointSizeF() * widget->property(scaleProperty).toDouble());
    widget->setFont(font);
}

} // namespace

void applyLook(Theme theme, int textPercent) {
    static const double usualSize = [] {
        QApplication::setStyle(new MendedFusion);
        qApp->installEventFilter(new WheelGuard(qApp));
        return std::max(QApplication::font().pointSizeF(), 9.0);
    }();
    QApplication::setPalette(paletteOf(theme));
    auto font = QApplication::font();
    font.setPointSizeF(usualSize * textPercent / 100);
    QApplication::setFont(font);
    for (auto* widget : QApplication::allWidgets()) {
        if (widget->property(scaleProperty).isValid()) {
            rescale(widget);
        }
    }
}

void emphasise(QWidget* widget, double scale, bool bold) {
    auto font = widget->font();
    font.setBold(bold);
    widget->setFont(font);
    widget->setProperty(scaleProperty, scale);
    rescale(widget);
}

void quieten(QLabel* label) {
    label->setForegroundRole(QPalette::PlaceholderText);
}

} // namespace brevet
