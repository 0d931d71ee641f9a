#include "app/report/paper/document.h"

#include <cmath>

namespace brevet::paper {

double Plot::ceiling() const {
    double most = 4;
    for (const auto& line : series) {
        for (const double value : line.values) {
            most = std::max(most, value);
        }
    }
    const double magnitude = std::pow(10, std::floor(std::log10(most / 4)));
    return 4 * magnitude * std::ceil(most / 4 / magnitude);
}

Table Plot::asTable() const {
    Table table{.caption = caption, .columns = {{stepName}}};
    table.rows = mapped(steps, [](const QString& step) { return Row{{step}}; });
    for (const auto& line : series) {
        table.columns.push_back({line.name, Column::Fit::Figures});
        for (std::size_t step = 0; step < line.values.size(); ++step) {
            table.rows.at(step).cells.emplace_back(QString::number(line.values[step]));
        }
    }
    return table;
}

} // namespace brevet::paper
