#include "forms/phones/qr_view.h"

#include <QPainter>

namespace brevet {

void QrView::showCode(QrCode code) {
    code_ = std::move(code);
    update();
}

void QrView::paintEvent(QPaintEvent* /*event*/) {
    const int count = static_cast<int>(code_.size());
    const int dot = count > 0 ? std::min(width(), height()) / count : 0;
    QPainter painter(this);
    painter.translate(QPoint(width() - (count * dot), height() - (count * dot)) / 2);
    for (int down = 0; const auto& row : code_) {
        for (int across = 0; const bool isDark : row) {
            painter.fillRect(dot * across++, dot * down, dot, dot, isDark ? Qt::black : Qt::white);
        }
        ++down;
    }
}

} // namespace brevet
