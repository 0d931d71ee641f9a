// What an army's list does with the mouse, a finger and the keys.
#include "forms/armies/army_list.h"

#include "forms/common/enter_key.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"

#include <QApplication>
#include <QMouseEvent>
#include <QScrollBar>
#include <QToolTip>

#include <algorithm>

namespace brevet {

std::optional<ArmyList::Spot> ArmyList::spotAt(const QPoint& place) const {
    const int row = strip_.rowAt(scrolled() + place.y());
    if (row == strip_.count() || !viewport()->rect().contains(place)) {
        return std::nullopt;
    }
    const bool isOnLeader = strip_.layout(row).leader.contains(place - areaOfRow(row).topLeft()) && !isOnPencil(place);
    return Spot{strip_.line(row).key(), isOnLeader ? strip_.line(row).leader : std::nullopt};
}

bool ArmyList::isOnPencil(const QPoint& place) const {
    const int row = strip_.rowAt(scrolled() + place.y());
    if (row == strip_.count() || !viewport()->rect().contains(place) || strip_.layout(row).pencil.isEmpty()) {
        return false;
    }
    // A finger needs more than is drawn.
    const auto& pencil = strip_.layout(row).pencil;
    return place.x() >= pencil.left() - 2 && place.y() - areaOfRow(row).top() >= pencil.top() - scaled(5);
}

void ArmyList::hover(int row) {
    if (row != hovered_) {
        viewport()->update(areaOfRow(std::exchange(hovered_, row)));
        viewport()->update(areaOfRow(row));
    }
}

void ArmyList::fold(int row, bool folded) {
    if (strip_.line(row).isGroup && !areFound_) {
        strip_.folds.choose(strip_.line(row), folded);
        strip_.stack();
        settle();
        viewport()->update();
    }
}

void ArmyList::activate(const Spot& spot) {
    putCursor(spot);
    if (const int row = strip_.rowOf(spot.key); row < strip_.count() && !spot.leader) {
        fold(row, !strip_.isFolded(strip_.line(row)));
    }
    if (const auto subject = spot.subject()) {
        Q_EMIT clicked(*subject);
    }
}

bool ArmyList::viewportEvent(QEvent* event) {
    if (event->type() == QEvent::Leave) {
        hover(-1);
    }
    if (event->type() != QEvent::ToolTip) {
        return QAbstractScrollArea::viewportEvent(event);
    }
    const auto* help = static_cast<QHelpEvent*>(event);
    QToolTip::showText(help->globalPos(), isOnPencil(help->pos()) ? tr("Edit (F2)") : QString(), viewport());
    return true;
}

void ArmyList::mousePressEvent(QMouseEvent* event) {
    press_ = Press{event->position().toPoint(), scrolled()};
}

void ArmyList::mouseMoveEvent(QMouseEvent* event) {
    const auto place = event->position().toPoint();
    if (!press_ || event->buttons() != Qt::LeftButton) {
        return hover(strip_.rowAt(scrolled() + place.y()));
    }
    const int moved = place.y() - press_->place.y();
    press_->drags = press_->drags || std::abs(moved) > QApplication::startDragDistance();
    if (press_->drags) {
        verticalScrollBar()->setValue(press_->scrolled - moved);
    }
}

void ArmyList::mouseReleaseEvent(QMouseEvent* event) {
    const auto press = std::exchange(press_, std::nullopt);
    const auto spot = press && !press->drags ? spotAt(press->place) : std::nullopt;
    if (!spot) {
        return;
    }
    if (const auto subject = spot->subject();
        subject && (event->button() == Qt::RightButton || isOnPencil(press->place))) {
        putCursor(spot);
        Q_EMIT editWanted(*subject);
    } else if (event->button() == Qt::LeftButton) {
        activate(*spot);
    }
}

void ArmyList::mouseDoubleClickEvent(QMouseEvent* /*event*/) {
    // The first click has put the cursor on it, and may since have moved the rows.
    if (const auto subject = current()) {
        Q_EMIT editWanted(*subject);
    }
}

bool ArmyList::moveCursor(int rows) {
    const int from = cursor_ ? strip_.rowOf(cursor_->key) : strip_.count();
    const bool isOnARow = from < strip_.count();
    const auto leaderIn = [this](int row) {
        return strip_.isFolded(strip_.line(row)) ? std::nullopt : strip_.line(row).leader;
    };
    if (isOnARow && std::abs(rows) == 1 && leaderIn(from) && cursor_->leader.has_value() == (rows < 0)) {
        putCursor(Spot{cursor_->key, rows > 0 ? leaderIn(from) : std::nullopt});
        return true;
    }
    if (strip_.count() == 0) {
        return false;
    }
    const int start = isOnARow || rows < 0 ? from : -1;
    const int row = std::clamp(start + rows, 0, strip_.count() - 1);
    if (row == from) {
        return false;
    }
    putCursor(Spot{strip_.line(row).key(), rows == -1 ? leaderIn(row) : std::nullopt});
    bringIntoView(row);
    return true;
}

void ArmyList::keyPressEvent(QKeyEvent* event) {
    const int page = std::max(2, strip_.rowAt(scrolled() + height()) - strip_.rowAt(scrolled()) - 1);
    const std::map<int, int> steps{{Qt::Key_Down, 1},
                                   {Qt::Key_Up, -1},
                                   {Qt::Key_PageDown, page},
                                   {Qt::Key_PageUp, -page},
                                   {Qt::Key_End, strip_.count() + 1},
                                   {Qt::Key_Home, -strip_.count() - 1}};
    const int row = cursor_ ? strip_.rowOf(cursor_->key) : strip_.count();
    const auto subject = current();
    if (const auto step = steps.find(event->key()); step != steps.end()) {
        moveCursor(step->second);
    } else if (row < strip_.count() && (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right)) {
        cursor_->leader.reset();
        fold(row, event->key() == Qt::Key_Left);
    } else if (subject && isEnter(event)) {
        Q_EMIT editWanted(*subject);
    } else if (cursor_ && (isEnter(event) || event->key() == Qt::Key_Space)) {
        activate(Spot(*cursor_));
    } else {
        event->ignore();
    }
}

void ArmyList::focusInEvent(QFocusEvent* event) {
    QAbstractScrollArea::focusInEvent(event);
    if (!cursor_) {
        moveCursor(1);
    }
    viewport()->update();
}

} // namespace brevet
