// The blocks that are drawn rather than written: labels to cut out, and charts.
#include "app/report/paper/typesetter.h"

#include <cmath>
#include <optional>

namespace brevet::paper {

std::vector<Strip> Typesetter::labelRows(const CutLabels& sheet, int width) {
    constexpr std::size_t across = 4;
    constexpr int padding = 35;
    constexpr int leastHeight = 340;
    const int labelWidth = width / static_cast<int>(across);
    std::vector<Strip> rows;
    for (std::size_t first = 0; first < sheet.labels.size(); first += across) {
        Strip row{.height = leastHeight};
        int left = 0;
        std::vector<int> edges{left};
        for (auto index = first; index < std::min(first + across, sheet.labels.size()); ++index) {
            const auto& [number, name, detail] = sheet.labels[index];
            const int numberWidth = number.isEmpty() ? 0 : widthOf(number, Style::Section) + padding;
            row.marks.push_back(line(number, Style::Section, {left + padding, padding}, labelWidth));
            QRect room(left + padding + numberWidth, padding, labelWidth - numberWidth - 2 * padding, 0);
            room.moveTop(setText(row, {name, Style::SmallStrong}, room));
            row.height = std::max(row.height, setText(row, {detail, Style::Small}, room) + padding);
            left += labelWidth;
            edges.push_back(left);
        }
        for (const int edge : edges) {
            row.marks.push_back({Mark::Shape::CutLine, {edge, 0}, {edge, row.height}});
        }
        for (const int edge : {0, row.height}) {
            row.marks.push_back({Mark::Shape::CutLine, {0, edge}, {left, edge}});
        }
        rows.push_back(std::move(row));
    }
    return rows;
}

Strip Typesetter::plot(const Plot& chart, int width) {
    constexpr int gap = 50;
    constexpr int mostStepLabels = 12;
    auto strip = paragraph({chart.caption, Style::Caption}, width);
    const QRect area(330, strip.height + 2 * gap, width - 550, 1300);
    const int foot = area.top() + area.height();
    const double ceiling = chart.ceiling();
    const auto steps = static_cast<int>(chart.steps.size());
    const auto pointAt = [&](int step, double value) {
        return QPoint(area.left() + area.width() * step / std::max(1, steps - 1),
                      foot - static_cast<int>(std::round(area.height() * value / ceiling)));
    };
    for (int level = 0; level <= 4; ++level) {
        const auto start = pointAt(0, ceiling * level / 4);
        const auto figure = QString::number(ceiling * level / 4);
        strip.marks.push_back(
            {level == 0 ? Mark::Shape::HeavyRule : Mark::Shape::Rule, start, start + QPoint(area.width(), 0)});
        strip.marks.push_back(
            line(figure, Style::Small, start - QPoint(widthOf(figure, Style::Small) + gap, gap), width));
    }
    for (int step = 0; step < steps; step += 1 + (steps - 1) / mostStepLabels) {
        const auto& name = chart.steps[step];
        strip.marks.push_back(
            line(name, Style::Small, pointAt(step, 0) + QPoint(-widthOf(name, Style::Small) / 2, gap), width));
    }
    strip.height = foot + 4 * gap;
    int position = 0;
    for (const auto& [name, values, colour] : chart.series) {
        std::optional<QPoint> last;
        int step = 0;
        for (const double value : values) {
            const auto point = pointAt(step++, value);
            strip.marks.push_back({Mark::Shape::Dot, point, point});
            if (last) {
                strip.marks.push_back({.shape = Mark::Shape::Trace, .from = *last, .to = point, .series = position});
            }
            last = point;
        }
        const QPoint key(area.left(), strip.height + gap);
        strip.marks.push_back(
            {.shape = Mark::Shape::Trace, .from = key, .to = key + QPoint(300, 0), .series = position++});
        strip.marks.push_back(line(name, Style::Small, key + QPoint(300 + gap, -gap), width / 2));
        strip.height += 2 * gap;
    }
    return strip;
}

} // namespace brevet::paper
