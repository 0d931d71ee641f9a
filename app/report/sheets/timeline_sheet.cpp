#include "app/report/sheets/sheets.h"
#include "rules/forecast/timeline.h"

namespace brevet::paper {
namespace {

void addOccasions(Table& table, const QString& heading, const std::vector<Occasion>& occasions) {
    // A heading with nothing under it is no band, or a run of quiet turns would be kept on one page.
    table.rows.push_back({{Box(heading, Style::Strong)}, !occasions.empty()});
    for (const auto& [when, what] : occasions) {
        table.rows.push_back({{Box(textOf(when), Style::Body, 1), textOf(what)}});
    }
}

} // namespace

Table timelineTable(const Draft& draft) {
    Table table{.caption = textOf(phrase("Still to come")),
                .columns = {{textOf(phrase("When"))}, {textOf(phrase("What comes up")), Column::Fit::Rest}}};
    const auto timeline = timelineOf(draft);
    if (timeline.setUp) {
        addOccasions(table, textOf(turnHeading(draft.book(), 0)), *timeline.setUp);
    }
    if (!timeline.everyTurn.empty()) {
        addOccasions(table, textOf(phrase("Every turn")), timeline.everyTurn);
    }
    for (const auto& [turn, visibility, isLast, occasions] : timeline.turns) {
        QStringList heading{textOf(turnHeading(draft.book(), turn))};
        if (visibility) {
            heading << textOf(phrase("Visibility {distance}").with("distance", inches(*visibility)));
        }
        if (isLast) {
            heading << textOf(phrase("Last turn"));
        }
        addOccasions(table, heading.join(QStringLiteral(" · ")), occasions);
    }
    return table;
}

Document timelineSheet(const Game& game, const PrintRequest& request, const JobProgress& /*progress*/) {
    auto handout = handoutFor(game, request);
    if (game.state().clock.ended) {
        handout.blocks.emplace_back(Text{textOf(phrase("The game is over."))});
    } else {
        handout.blocks.emplace_back(
            Text{textOf(phrase("This is as things stand now. “Perhaps” marks what depends on how play goes.")),
                 Style::Remark});
        handout.blocks.emplace_back(timelineTable(game.draft()));
    }
    return {std::move(handout)};
}

} // namespace brevet::paper
