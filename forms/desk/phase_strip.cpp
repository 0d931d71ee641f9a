#include "forms/desk/phase_strip.h"

#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPainter>

namespace brevet {

void PhaseStrip::showPhases(const QStringList& names, qsizetype present, const QColor& pill) {
    if (std::tie(names, present, pill) == std::tie(names_, present_, pill_)) {
        return;
    }
    names_ = names;
    present_ = present;
    pill_ = pill;
    setAccessibleName(names.value(present));
    setToolTip(plainToolTip(names.join(QStringLiteral(" → "))));
    updateGeometry();
    update();
}

int PhaseStrip::widthOf(qsizetype phase, bool named) const {
    if (phase == present_) {
        return QFontMetrics(textFont(1, true)).horizontalAdvance(names_[phase]) + (2 * gap::inset);
    }
    return (named ? QFontMetrics(textFont(textSize::small)).horizontalAdvance(names_[phase]) : 0) + (2 * gap::usual);
}

QSize PhaseStrip::sizeWith(bool named) const {
    int width = 0;
    for (qsizetype phase = 0; phase < names_.size(); ++phase) {
        width += widthOf(phase, named);
    }
    return {width, fontMetrics().height() + gap::usual};
}

void PhaseStrip::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    const bool named = width() >= sizeHint().width();
    const auto quiet = palette().placeholderText().color();
    QRect area(0, 0, 0, height());
    for (qsizetype phase = 0; phase < names_.size(); ++phase) {
        area = QRect(area.left() + area.width(), 0, widthOf(phase, named), height());
        const bool isNow = phase == present_;
        if (isNow) {
            paintBox(painter, area, pill_, blend(pill_, Qt::white, 0.35), height() / 2.0);
        } else if (!named) {
            paintBox(painter, QRect(area.center() - QPoint(3, 3), QSize(7, 7)),
                     phase < present_ ? quiet : QColor(Qt::transparent), quiet, 3.5);
            continue;
        }
        painter.setFont(textFont(isNow ? 1 : textSize::small, isNow));
        painter.setPen(isNow ? Qt::white : quiet);
        painter.drawText(area, Qt::AlignCenter, names_[phase]);
    }
}

} // namespace brevet
