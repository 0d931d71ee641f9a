#include "forms/procedure/fitted_scroll.h"

#include <QEvent>
#include <QLayout>

#include <algorithm>
#include <utility>

namespace brevet {

FittedScroll::FittedScroll(QWidget* parent) : QScrollArea(parent) {
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setBackgroundRole(QPalette::Base);
    setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Maximum);
}

QSize FittedScroll::sizeHint() const {
    return {0, std::min(needed_, mostLines_ * fontMetrics().height())};
}

QSize FittedScroll::minimumSizeHint() const {
    return {0, std::min(needed_, std::max(leastHeight_, fontMetrics().height() * 9 / 4))};
}

int FittedScroll::inWholeRows(int height) const {
    if (rows_ == nullptr || needed_ <= height) {
        return height;
    }
    int whole = 0;
    for (int index = 0; index < rows_->count(); ++index) {
        const auto* row = rows_->itemAt(index);
        if (const int end = row->geometry().bottom() + 1; !row->isEmpty() && end <= height) {
            whole = std::max(whole, end);
        }
    }
    return whole >= std::max(height / 2, 2 * fontMetrics().height()) ? whole : height;
}

bool FittedScroll::event(QEvent* event) {
    const bool handled = QScrollArea::event(event);
    if ((event->type() == QEvent::LayoutRequest || event->type() == QEvent::Resize) && widget() != nullptr) {
        const auto* contents = widget()->layout();
        const int needed =
            contents->hasHeightForWidth() ? contents->totalHeightForWidth(width()) : contents->totalSizeHint().height();
        if (std::exchange(needed_, needed) != needed) {
            updateGeometry();
        }
        // Left to Qt, the bar would stay for as long as the room that it takes makes a line wrap.
        const auto policy = needed > height() ? Qt::ScrollBarAlwaysOn : Qt::ScrollBarAlwaysOff;
        if (policy != verticalScrollBarPolicy()) {
            setVerticalScrollBarPolicy(policy);
        }
        if (const int over = height() - inWholeRows(height()); over != viewportMargins().bottom()) {
            setViewportMargins(0, 0, 0, over);
        }
    }
    return handled;
}

} // namespace brevet
