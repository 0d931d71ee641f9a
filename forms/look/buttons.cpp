#include "forms/look/buttons.h"

#include "forms/look/desk_style.h"
#include "forms/look/look.h"

#include <QStyleOptionButton>
#include <QStylePainter>

namespace brevet {

constexpr const char* buttonLookProperty = "brevetButtonLook";

void dress(QAbstractButton* button, ButtonLook look) {
    button->setProperty(buttonLookProperty, static_cast<int>(look));
    if (look == ButtonLook::Primary || look == ButtonLook::Onward) {
        emphasise(button);
    }
    button->updateGeometry();
    button->update();
}

ButtonLook lookOf(const QWidget* button) {
    return static_cast<ButtonLook>(button != nullptr ? button->property(buttonLookProperty).toInt() : 0);
}

void KeyButton::setKey(const QString& key) {
    key_ = key;
    setAccessibleDescription(key);
    updateGeometry();
    update();
}

int KeyButton::keyWidth() const {
    return key_.isEmpty() ? 0 : QFontMetrics(textFont(textSize::small)).horizontalAdvance(key_) + gap::corner;
}

QSize KeyButton::sizeHint() const {
    return QPushButton::sizeHint() + QSize(keyWidth(), 0);
}

void KeyButton::paintEvent(QPaintEvent* /*event*/) {
    QStylePainter painter(this);
    QStyleOptionButton option;
    initStyleOption(&option);
    painter.drawControl(QStyle::CE_PushButtonBevel, option);
    const int wordsWidth = fontMetrics().size(Qt::TextShowMnemonic, text()).width();
    const int left = (width() - wordsWidth - keyWidth()) / 2;
    option.rect = QRect(left, 0, wordsWidth, height());
    painter.drawControl(QStyle::CE_PushButtonLabel, option);
    const auto tint = DeskStyle::tintOfButton(option, this);
    painter.setPen(blend(tint.ink, tint.ground, 0.3));
    painter.setFont(textFont(textSize::small));
    const int baseline = ((height() - fontMetrics().height()) / 2) + fontMetrics().ascent();
    painter.drawText(left + wordsWidth + gap::corner, baseline, key_);
}

} // namespace brevet
