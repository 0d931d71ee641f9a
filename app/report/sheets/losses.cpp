#include "app/report/sheets/sheets.h"

namespace brevet::paper {

Block lossesBlock(const Losses& losses, const Message& caption, const Viewer& viewer, const Speech& speech) {
    if (losses.sides.empty()) {
        return Text{speech.text(viewer.isUmpire() ? phrase("No losses.") : phrase("No losses seen.")), Style::Remark};
    }
    const auto figure = [&](Number number) { return speech.text(plainNumber(number)); };
    Table table{.caption = speech.text(caption), .columns = {{speech.text(phrase("Unit"))}}};
    for (const auto& [measure, label] : losses.measures) {
        table.columns.push_back({speech.text(phrase("{what} lost").with("what", label)), Column::Fit::Figures});
        table.columns.push_back({speech.text(phrase("Remaining")), Column::Fit::Figures});
    }
    table.columns.push_back({speech.text(phrase("Fate")), Column::Fit::Figures});
    for (const auto& side : losses.sides) {
        const auto band = table.rows.size();
        table.rows.push_back(
            {.cells = {Box(speech.text(side.side.name), Style::Strong)}, .isBand = true, .colour = side.side.colour});
        for (const auto& casualty : side.casualties) {
            Row row{{Box(speech.text(casualty.name), Style::Body, 1)}};
            for (const auto& [measure, label] : losses.measures) {
                const auto count = casualty.counts.contains(measure) ? casualty.counts.at(measure) : Casualty::Count{};
                row.cells.emplace_back(count.lost > 0 ? figure(count.lost) : "");
                row.cells.emplace_back(count.lost > 0 ? figure(count.left) : "");
            }
            const auto fate = casualty.fate.value_or(Message());
            row.cells.emplace_back(speech.text(fate.empty() ? casualty.markers : fate));
            table.rows.push_back(std::move(row));
        }
        for (const auto& [measure, label] : losses.measures) {
            table.rows[band].cells.emplace_back(figure(side.total(measure)), Style::Strong);
            table.rows[band].cells.emplace_back();
        }
    }
    return table;
}

} // namespace brevet::paper
