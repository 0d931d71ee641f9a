#include "forms/procedure/odds_chart.h"

#include "app/report/chances.h"
#include "forms/common/widgets.h"

#include <QPainter>

namespace brevet {

QString oddsSummary(const Message& title, const std::vector<OddsBar>& bars) {
    QStringList parts;
    for (const auto& bar : bars) {
        if (bar.chance > 0) {
            parts << textOf(bar.label) + ": " + percentText(bar.chance);
        }
    }
    return textOf(sentences({title, literal(parts.join(" · "))}));
}

OddsChart::OddsChart(QWidget* parent) : QWidget(parent) {
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    setAccessibleName(tr("Odds"));
}

void OddsChart::showBars(const Message& title, std::vector<OddsBar> bars) {
    if (bars.empty() && bars_.empty()) {
        return;
    }
    title_ = title;
    bars_ = std::move(bars);
    constexpr std::size_t mostInToolTip = 24;
    QStringList exact;
    for (const auto& bar : std::span(bars_).first(std::min(bars_.size(), mostInToolTip))) {
        exact << (textOf(bar.label) + ": " + bar.exact).toHtmlEscaped();
    }
    setToolTip(exact.isEmpty() ? QString() : "<qt>" + exact.join("<br>") + "</qt>");
    setAccessibleDescription(oddsSummary(title_, bars_));
    update();
}

QSize OddsChart::sizeHint() const {
    return {200, fontMetrics().height() * 9 / 2};
}

void OddsChart::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    if (bars_.empty()) {
        painter.setPen(palette().color(QPalette::PlaceholderText));
        return painter.drawText(rect(), Qt::AlignCenter, tr("The odds show here as you type."));
    }
    const auto metrics = fontMetrics();
    const int line = metrics.height();
    const auto title = textOf(title_);
    const int left = title.isEmpty() ? 0 : std::min(metrics.horizontalAdvance(title) + line, width() / 3);
    painter.drawText(QRect(0, height() - line, left, line), Qt::AlignLeft,
                     metrics.elidedText(title, Qt::ElideRight, left));
    const double slot = std::min(static_cast<double>(width() - left) / static_cast<double>(bars_.size()), line * 11.0);
    const double tallest = std::ranges::max(bars_, {}, &OddsBar::chance).chance;
    const int floor = height() - line - 2;
    const bool roomy = slot >= metrics.horizontalAdvance("<1%");
    const auto labelEvery = roomy ? 1 : static_cast<std::size_t>(std::ceil(line * 2.5 / slot));
    for (std::size_t index = 0; index < bars_.size(); ++index) {
        const auto& bar = bars_[index];
        const double x = left + slot * static_cast<double>(index);
        const double rise = tallest > 0 ? std::max(bar.chance / tallest * (floor - line), 1.0) : 1;
        painter.fillRect(QRectF(x + slot * 0.1, floor - rise, slot * 0.8, rise),
                         palette().color(bar.chance > 0 ? QPalette::Highlight : QPalette::Mid));
        if (roomy) {
            painter.drawText(QRectF(x, floor - rise - line, slot, line), Qt::AlignCenter, percentText(bar.chance));
        }
        if (index % labelEvery != 0) {
            continue;
        }
        const auto label = textOf(bar.label);
        painter.drawText(QRectF(x, height() - line, slot, line), Qt::AlignCenter | Qt::TextDontClip,
                         roomy ? metrics.elidedText(label, Qt::ElideRight, static_cast<int>(slot)) : label);
    }
}

} // namespace brevet
