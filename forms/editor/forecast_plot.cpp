#include "forms/editor/forecast_plot.h"

#include "app/report/chances.h"

#include <QPainter>

#include <cmath>

namespace brevet {

void ForecastPlot::plot(std::vector<Bar> bars) {
    bars_ = std::move(bars);
    QStringList spoken;
    for (const auto& bar : bars_) {
        spoken << bar.time + ' ' + percentText(bar.chance);
    }
    setAccessibleDescription(spoken.join(", "));
    update();
}

void ForecastPlot::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), palette().base());
    if (bars_.empty()) {
        return;
    }
    const double line = fontMetrics().height();
    const double labelWidth = fontMetrics().horizontalAdvance(QStringLiteral("00:00")) * 1.25;
    const auto area = QRectF(rect()).adjusted(labelWidth, line * 1.5, -line / 2, -line * 1.5);
    const auto heightOf = [&](double chance) { return area.bottom() - chance * area.height(); };
    for (const double chance : {0.0, 0.25, 0.5, 0.75, 1.0}) {
        painter.setPen(palette().mid().color());
        painter.drawLine(QLineF(area.left(), heightOf(chance), area.right(), heightOf(chance)));
        painter.setPen(palette().text().color());
        painter.drawText(QRectF(0, heightOf(chance) - line / 2, labelWidth - 4, line),
                         Qt::AlignRight | Qt::AlignVCenter, percentText(chance));
    }
    const double step = area.width() / static_cast<double>(bars_.size());
    const auto labelEvery = static_cast<std::size_t>(std::max(1.0, std::ceil(labelWidth / step)));
    for (std::size_t index = 0; index < bars_.size(); ++index) {
        const auto& [time, chance] = bars_[index];
        const double middle = area.left() + (static_cast<double>(index) + 0.5) * step;
        painter.fillRect(QRectF(middle - step * 0.35, heightOf(chance), step * 0.7, chance * area.height()),
                         palette().brush(QPalette::Active, QPalette::Highlight));
        // Counted from the first turn, since set-up has a longer name.
        if (labelEvery == 1 || index % labelEvery == 1) {
            const QRectF label(middle - labelWidth, area.bottom() + line / 4, labelWidth * 2, line);
            painter.drawText(label, Qt::AlignCenter, time);
            painter.drawText(label.translated(0, heightOf(chance) - line - label.top()), Qt::AlignCenter,
                             chance > 0 ? percentText(chance) : QString());
        }
    }
}

} // namespace brevet
