#include "forms/look/flow_layout.h"

#include "forms/look/look.h"

#include <QWidget>

namespace brevet {

FlowLayout::FlowLayout(QWidget* parent) : QLayout(parent), gaps_(gap::corner, gap::tight) {
    setContentsMargins(0, 0, 0, 0);
}

FlowLayout::~FlowLayout() {
    qDeleteAll(items_);
}

void FlowLayout::setGaps(int across, int down) {
    gaps_ = {across, down};
    invalidate();
}

QLayoutItem* FlowLayout::takeAt(int index) {
    return index >= 0 && index < count() ? items_.takeAt(index) : nullptr;
}

QList<std::pair<QLayoutItem*, QRect>> FlowLayout::places(int width) const {
    QList<std::pair<QLayoutItem*, QRect>> placed;
    QPoint next;
    qsizetype lineStart = 0;
    int lineHeight = 0;
    const auto endLine = [&] {
        for (; lineStart < placed.size(); ++lineStart) {
            auto& area = placed[lineStart].second;
            area.translate(0, (lineHeight - area.height()) / 2);
        }
        next = {0, next.y() + std::exchange(lineHeight, 0) + gaps_.height()};
    };
    for (auto* item : items_) {
        if (item->isEmpty()) {
            continue;
        }
        auto size = item->sizeHint();
        size.setWidth(std::min(size.width(), width));
        if (item->hasHeightForWidth()) {
            size.setHeight(item->heightForWidth(size.width()));
        }
        if (next.x() > 0 && next.x() + size.width() > width) {
            endLine();
        }
        placed.emplace_back(item, QRect(next, size));
        next.rx() += size.width() + gaps_.width();
        lineHeight = std::max(lineHeight, size.height());
    }
    endLine();
    return placed;
}

QSize FlowLayout::sizeAt(int width) const {
    const auto margins = contentsMargins();
    QRect whole;
    for (const auto& place : places(width - margins.left() - margins.right())) {
        whole |= place.second;
    }
    return whole.size().grownBy(margins);
}

int FlowLayout::heightForWidth(int width) const {
    return sizeAt(width).height();
}

QSize FlowLayout::sizeHint() const {
    return sizeAt(QWIDGETSIZE_MAX);
}

QSize FlowLayout::minimumSize() const {
    QSize largest(0, 0);
    for (const auto* item : items_) {
        largest = largest.expandedTo(item->minimumSize());
    }
    return largest.grownBy(contentsMargins());
}

void FlowLayout::setGeometry(const QRect& area) {
    QLayout::setGeometry(area);
    const auto inside = area.marginsRemoved(contentsMargins());
    const int spare = alignment().testFlag(Qt::AlignVCenter) ? area.height() - heightForWidth(area.width()) : 0;
    for (const auto& [item, place] : places(inside.width())) {
        item->setGeometry(place.translated(inside.topLeft() + QPoint(0, std::max(0, spare / 2))));
    }
}

} // namespace brevet
