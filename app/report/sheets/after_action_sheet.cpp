#include "app/report/sheets/sheets.h"

#include "rules/core/lists.h"

namespace brevet::paper {
namespace {

Plot strengthPlot(const Review& review, const Review::Strengths& strengths, const Viewer& viewer,
                  const Speech& speech) {
    auto caption = viewer.isUmpire() ? phrase("{what} on the table at the end of each turn")
                                     : phrase("{what} in view at the end of each turn");
    Plot plot{speech.text(std::move(caption).with("what", strengths.measure)), speech.text(phrase("Turn"))};
    plot.series = mapped(review.sides, [&](const Message& side) { return Plot::Series{speech.text(side)}; });
    for (const auto& [turn, bySide] : strengths.bySideInTurn) {
        plot.steps << (turn == 0 ? speech.text(phrase("Set-up")) : QString::number(turn));
        for (std::size_t side = 0; side < bySide.size(); ++side) {
            plot.series[side].values.push_back(bySide[side]);
        }
    }
    return plot;
}

void addVerdict(Handout& handout, const Overview& overview, const Message& prospect) {
    const auto state = overview.ended ? phrase("Game over") : phrase("The game is not over");
    handout.say(overview.verdict.empty() ? state : overview.verdict, Style::Section);
    std::vector lines{turnHeading(overview.turn, overview.time)};
    if (!prospect.empty()) {
        lines.push_back(phrase("If it were called now: {verdict}").with("verdict", prospect));
    }
    lines.push_back(linesOf(overview.standingLines()));
    handout.say(linesOf(lines));
}

} // namespace

void addAfterActionReport(Handout& handout, const Overview& overview, const Review& review) {
    const auto& speech = handout.speech;
    handout.footnote = speech.text(basisFootnote());
    addVerdict(handout, overview, review.prospect);
    for (const auto& [measure, strengths] : review.strengths) {
        handout.blocks.emplace_back(strengthPlot(review, strengths, overview.viewer, speech));
    }
    handout.blocks.push_back(lossesBlock(review.losses, phrase("Losses by unit"), overview.viewer, speech));
    Table events{.caption = speech.text(phrase("Key events")),
                 .columns = {{speech.text(phrase("When"))}, {speech.text(phrase("What happened")), Column::Fit::Rest}}};
    for (const auto& item : review.keyEvents) {
        events.rows.push_back(
            {{speech.text(turnHeading(item.turn, item.time)),
              withBasis(speech.text(item.summary), item.house ? Basis::House : Basis::Unstated, speech)}});
    }
    handout.add(std::move(events));
}

} // namespace brevet::paper
