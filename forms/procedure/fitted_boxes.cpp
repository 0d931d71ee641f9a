#include "forms/procedure/fitted_boxes.h"

#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QAbstractItemView>
#include <QFocusEvent>
#include <QPainter>
#include <QStyleOptionComboBox>

#include <algorithm>

namespace brevet {

FittedBox::FittedBox(QWidget* parent) : QLineEdit(parent) {
    setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    connect(this, &QLineEdit::textChanged, this, &QWidget::updateGeometry);
}

void FittedBox::setSide(const QColor& side) {
    if (side != side_) {
        side_ = side;
        update();
    }
}

void FittedBox::showDefault(const QString& words) {
    if (words != placeholderText()) {
        setPlaceholderText(words);
        updateGeometry();
    }
}

QSize FittedBox::sizeHint() const {
    const auto metrics = fontMetrics();
    const int words = metrics.horizontalAdvance(text().isEmpty() ? placeholderText() : text());
    return {std::max(words, metrics.horizontalAdvance("00")) + gap::wide, metrics.height() + gap::usual};
}

QSize FittedBox::minimumSizeHint() const {
    return sizeHint().boundedTo({scaled(80), QWIDGETSIZE_MAX});
}

void FittedBox::focusInEvent(QFocusEvent* event) {
    QLineEdit::focusInEvent(event);
    // Whoever clicks a range of 1 and then the 2 means 2, not 12. The click itself would undo a selection made now.
    if (event->reason() == Qt::MouseFocusReason) {
        QMetaObject::invokeMethod(this, &QLineEdit::selectAll, Qt::QueuedConnection);
    }
}

void FittedBox::paintEvent(QPaintEvent* event) {
    if (!side_.isValid() || hasFocus()) {
        return QLineEdit::paintEvent(event);
    }
    QPainter painter(this);
    paintBadge(painter, rect(), text().isEmpty() ? placeholderText() : text(), SideColours(side_).solid, font());
}

FittedDropDown::FittedDropDown(QWidget* parent) : QComboBox(parent) {
    setFocusPolicy(Qt::TabFocus);
    setMaxVisibleItems(20);
    connect(this, &QComboBox::currentTextChanged, this, &QWidget::updateGeometry);
}

QSize FittedDropDown::sizeHint() const {
    QStyleOptionComboBox option;
    initStyleOption(&option);
    const auto metrics = fontMetrics();
    const QSize words(metrics.horizontalAdvance(currentText()) + 2, metrics.height());
    return {style()->sizeFromContents(QStyle::CT_ComboBox, &option, words, this).width(),
            metrics.height() + gap::usual + 2};
}

void FittedDropDown::showPopup() {
    view()->setMinimumWidth(view()->sizeHintForColumn(0) + scaled(2 * gap::wide));
    QComboBox::showPopup();
}

} // namespace brevet
