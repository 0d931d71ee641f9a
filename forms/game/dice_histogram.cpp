#include "forms/game/dice_histogram.h"

#include "app/report/chances.h"
#include "forms/common/desk_speech.h"
#include "forms/procedure/odds_chart.h"

#include <QPainter>

#include <algorithm>
#include <cmath>

namespace brevet {

DiceHistogram::DiceHistogram(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(tr("Odds"));
    hide();
}

void DiceHistogram::showBars(std::vector<OddsBar> bars) {
    bars_ = std::move(bars);
    setToolTip(exactOddsTip(bars_));
    setAccessibleDescription(oddsSummary({}, bars_));
    setVisible(!bars_.empty());
    update();
}

QSize DiceHistogram::sizeHint() const {
    return {200, fontMetrics().height() * 9 / 2};
}

void DiceHistogram::paintEvent(QPaintEvent* /*event*/) {
    if (bars_.empty()) {
        return;
    }
    QPainter painter(this);
    const auto metrics = fontMetrics();
    const int line = metrics.height();
    const int widest =
        std::max({metrics.horizontalAdvance("00%"), metrics.horizontalAdvance(textOf(bars_.front().label)),
                  metrics.horizontalAdvance(textOf(bars_.back().label))}) +
        2;
    const double slot = std::min(static_cast<double>(width() - widest) / static_cast<double>(bars_.size()), line * 5.0);
    const double tallest = std::ranges::max(bars_, {}, &OddsBar::chance).chance;
    const int floor = height() - line - 2;
    const auto labelEvery = static_cast<std::size_t>(std::ceil(widest / std::max(slot, 0.001)));
    for (std::size_t index = 0; index < bars_.size(); ++index) {
        const auto& bar = bars_[index];
        const double x = (widest / 2.0) + (slot * static_cast<double>(index));
        const double rise = std::max(bar.chance / tallest * (floor - line), 1.0);
        painter.fillRect(QRectF(x + (slot * 0.1), floor - rise, slot * 0.8, rise), palette().highlight());
        if (labelEvery == 1) {
            painter.drawText(QRectF(x, floor - rise - line, slot, line), Qt::AlignCenter | Qt::TextDontClip,
                             percentText(bar.chance));
        }
        if (index % labelEvery == 0) {
            painter.drawText(QRectF(x, height() - line, slot, line), Qt::AlignCenter | Qt::TextDontClip,
                             textOf(bar.label));
        }
    }
}

} // namespace brevet
