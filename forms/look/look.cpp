#include "forms/look/look.h"

#include "app/text/typeface.h"
#include "forms/look/desk_style.h"

#include <QAbstractSpinBox>
#include <QApplication>
#include <QComboBox>
#include <QLabel>

namespace brevet {
namespace {

constexpr const char* scaleProperty = "brevetTextScale";
/// Pixels, since points come out differently on each platform. Qt scales them with the screen.
constexpr double usualTextPixels = 14;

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

void rescale(QWidget* widget) {
    auto font = widget->font();
    font.setPixelSize(textFont(widget->property(scaleProperty).toDouble()).pixelSize());
    widget->setFont(font);
}

} // namespace

void applyLook(Theme theme, int textPercent) {
    if (qApp->findChild<DeskStyle*>() == nullptr) {
        QApplication::setStyle(new DeskStyle);
        qApp->installEventFilter(new WheelGuard(qApp));
    }
    useColours(theme);
    auto font = typeface();
    font.setPixelSize(qRound(usualTextPixels * textPercent / 100));
    // Going through the typeface's tables of pairs and ligatures would take a third of each keystroke's time.
    font.setStyleStrategy(QFont::PreferNoShaping);
    QApplication::setFont(font);
    for (auto* widget : QApplication::allWidgets()) {
        if (widget->property(scaleProperty).isValid()) {
            rescale(widget);
        }
    }
}

QFont textFont(double scale, bool bold) {
    auto font = QApplication::font();
    font.setPixelSize(std::max(1, qRound(QFontInfo(font).pixelSize() * scale)));
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    return font;
}

int scaled(int pixels) {
    return qRound(pixels * std::max<double>(QApplication::font().pixelSize(), usualTextPixels) / usualTextPixels);
}

void emphasise(QWidget* widget, double scale, bool bold) {
    auto font = widget->font();
    font.setWeight(bold ? QFont::DemiBold : QFont::Normal);
    widget->setFont(font);
    widget->setProperty(scaleProperty, scale);
    rescale(widget);
}

void quieten(QLabel* label) {
    label->setForegroundRole(QPalette::PlaceholderText);
}

} // namespace brevet
