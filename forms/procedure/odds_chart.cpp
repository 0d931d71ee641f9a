#include "forms/procedure/odds_chart.h"

#include "app/report/chances.h"
#include "app/table/form_briefs.h"
#include "forms/common/widgets.h"
#include "forms/look/look.h"
#include "forms/look/marks.h"

#include <QPainter>

#include <algorithm>
#include <span>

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

QString exactOddsTip(const std::vector<OddsBar>& bars) {
    constexpr std::size_t mostInToolTip = 24;
    QStringList exact;
    for (const auto& bar : std::span(bars).first(std::min(bars.size(), mostInToolTip))) {
        exact << (textOf(bar.label) + ": " + bar.exact).toHtmlEscaped();
    }
    return exact.isEmpty() ? QString() : "<qt>" + exact.join("<br>") + "</qt>";
}

OddsChart::OddsChart(QWidget* parent) : QWidget(parent) {
    QSizePolicy policy(QSizePolicy::Preferred, QSizePolicy::Preferred);
    policy.setHeightForWidth(true);
    setSizePolicy(policy);
    setAccessibleName(tr("Odds"));
    emphasise(this, textSize::small);
}

void OddsChart::showBars(const Message& title, std::vector<OddsBar> bars) {
    if (bars.empty() && bars_.empty()) {
        return;
    }
    const int before = heightForWidth(width());
    title_ = textOf(title);
    bars_ = std::move(bars);
    parts_.clear();
    for (const auto& bar : oddsInBrief(bars_)) {
        const auto named = std::ranges::find(bars_, bar.label, &OddsBar::label);
        const double place = named == bars_.end() ? static_cast<double>(parts_.size()) / 7
                                                  : static_cast<double>(named - bars_.begin()) /
                                                        std::max(1.0, static_cast<double>(bars_.size()) - 1);
        parts_.append(
            {textOf(bar.label) + (title_.isEmpty() ? " " : ": ") + percentText(bar.chance), bar.chance, place});
    }
    setToolTip(exactOddsTip(bars_));
    setAccessibleDescription(oddsSummary(title, bars_));
    if (heightForWidth(width()) != before) {
        updateGeometry();
    }
    update();
}

void OddsChart::setSides(const QList<QColor>& sides) {
    sides_ = sides;
    update();
}

QColor OddsChart::colourOf(const Part& part) const {
    const auto solid = [](const QColor& side, const QColor& otherwise) {
        return side.isValid() ? SideColours(side).solid.ground : otherwise;
    };
    const auto neutral = colours().plainBadge.ground;
    const auto first = solid(sides_.value(0), colours().accent.ground);
    if (!title_.isEmpty()) {
        return part.place == 0 ? neutral : blend(neutral, first, 0.35 + (0.65 * part.place));
    }
    if (sides_.size() < 2) {
        return blend(first, neutral, part.place);
    }
    return part.place < 0.5 ? blend(first, neutral, 2 * part.place)
                            : blend(neutral, solid(sides_[1], colours().quietInk), (2 * part.place) - 1);
}

int OddsChart::titleWidth() const {
    return title_.isEmpty() ? 0 : fontMetrics().horizontalAdvance(title_) + gap::usual;
}

QList<double> OddsChart::widthsWithin(int width) const {
    const double room = width - titleWidth();
    QList<double> widths;
    double lacking = 0;
    double spare = 0;
    for (const auto& part : parts_) {
        widths << fontMetrics().horizontalAdvance(part.words) + gap::usual;
        const double over = (part.chance * room) - widths.back();
        (over < 0 ? lacking : spare) += std::abs(over);
    }
    constexpr double mostBorrowed = 0.1;
    if (room <= 0 || lacking >= spare || lacking > mostBorrowed * room) {
        return {};
    }
    for (qsizetype index = 0; index < widths.size(); ++index) {
        widths[index] += std::max(0.0, (parts_[index].chance * room) - widths[index]) * (1 - (lacking / spare));
    }
    return widths;
}

QList<QRect> OddsChart::keyPlaces(int width) const {
    const int line = fontMetrics().height();
    QList<QRect> places;
    QPoint next(titleWidth(), 0);
    for (const auto& part : parts_) {
        const auto words = fontMetrics().boundingRect(0, 0, width - line, 0, Qt::TextWordWrap, part.words).size();
        const QSize size(words.width() + line + 1, words.height());
        if (next.x() > 0 && next.x() + size.width() > width) {
            next = {0, places.isEmpty() ? line : places.back().bottom() + 1};
        }
        places << QRect(next, size);
        next.rx() += size.width() + gap::usual;
    }
    return places;
}

QSize OddsChart::sizeHint() const {
    return {200, fontMetrics().height() + gap::inset};
}

int OddsChart::heightForWidth(int width) const {
    return parts_.isEmpty() || !widthsWithin(width).isEmpty() ? sizeHint().height()
                                                              : keyPlaces(width).back().bottom() + 1 + gap::inset;
}

void OddsChart::paintEvent(QPaintEvent* /*event*/) {
    if (parts_.isEmpty()) {
        return;
    }
    QPainter painter(this);
    const int line = fontMetrics().height();
    const int high = heightForWidth(width());
    painter.translate(QPoint(0, std::max(0, height() - high) / 2));
    const auto widths = widthsWithin(width());
    const bool hasKey = widths.isEmpty();
    const auto places = keyPlaces(width());
    painter.setPen(colours().quietInk);
    painter.drawText(QRect(0, 0, width(), hasKey ? line : high), Qt::AlignVCenter, title_);
    QRectF area = hasKey ? QRectF(0, high - gap::usual - 1, 0, gap::usual + 1) : QRectF(titleWidth(), 0, 0, high);
    for (qsizetype index = 0; index < parts_.size(); ++index) {
        const auto& part = parts_[index];
        const auto ground = colourOf(part);
        area = {area.right(), area.top(), hasKey ? part.chance * width() : widths[index], area.height()};
        paintBox(painter, area.adjusted(0, 0, area.width() > 2 ? -1 : 0, 0), ground, {}, gap::tight - 1);
        if (hasKey) {
            paintBox(painter, QRectF(places[index].topLeft(), QSizeF(line, line)).adjusted(1, 3, -4, -2), ground, {},
                     2);
            painter.setPen(colours().ink);
            painter.drawText(places[index].adjusted(line, 0, 0, 0), Qt::TextWordWrap, part.words);
        } else {
            painter.setPen(contrast(ground, Qt::white) >= contrast(ground, Qt::black) ? Qt::white : Qt::black);
            painter.drawText(area, Qt::AlignCenter, part.words);
        }
    }
}

} // namespace brevet
