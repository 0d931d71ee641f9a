#include "forms/armies/army_heading.h"

#include "forms/armies/row_painting.h"
#include "forms/common/desk_speech.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPainter>
#include <QResizeEvent>

namespace brevet {

ArmyHeading::ArmyHeading(QWidget* parent) : QAbstractButton(parent), layout_({}, {}, width(), false) {
    setFocusPolicy(Qt::NoFocus);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
}

void ArmyHeading::showRow(const RosterRow& row) {
    if (row != layout_.row) {
        layout_.row = row;
        setAfresh();
    }
}

void ArmyHeading::setAfresh() {
    layout_ = RowLayout(layout_.row, {}, width(), false);
    setAccessibleName(textOf(layout_.row.words()));
    setFixedHeight(layout_.height);
    update();
}

void ArmyHeading::resizeEvent(QResizeEvent* event) {
    if (event->size().width() != event->oldSize().width()) {
        setAfresh();
    }
}

void ArmyHeading::paintEvent(QPaintEvent* /*event*/) {
    constexpr int radius = gap::corner + 2;
    QPainter painter(this);
    // Only the upper corners are round.
    paintBox(painter, rect().adjusted(0, 0, 0, radius), SideColours(QColor(layout_.row.colour)).solid.ground, {},
             radius);
    paintRowContents(painter, layout_, {}, {});
}

} // namespace brevet
