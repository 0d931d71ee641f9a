#include "app/report/sheets/after_action_sheet.h"

#include "app/report/sheets/sheets.h"
#include "rules/core/lists.h"

#include <algorithm>

namespace brevet::paper {
namespace {

void addOccasion(Handout& handout, const Credits& credits) {
    std::vector<Message> said;
    if (credits.played.isValid()) {
        const auto locale = handout.speech.locale();
        said.push_back(phrase("Played on {date}.").with("date", literal(locale.toString(credits.played))));
    }
    if (!credits.umpire.isEmpty()) {
        said.push_back(phrase("Umpired by {name}.").with("name", literal(credits.umpire)));
    }
    if (!said.empty()) {
        handout.say(sentences(std::move(said)));
    }
}

void addVerdict(Handout& handout, const AfterAction& account) {
    const auto& overview = account.overview;
    const auto state = overview.ended ? phrase("Game over") : phrase("The game is not over");
    handout.say(overview.verdict.empty() ? state : overview.verdict, Style::Section);
    std::vector lines{turnHeading(overview.turn, overview.time)};
    if (!account.review.prospect.empty()) {
        lines.push_back(phrase("If it were called now: {verdict}").with("verdict", account.review.prospect));
    }
    std::ranges::copy(overview.standingLines(), std::back_inserter(lines));
    handout.say(linesOf(lines));
}

Table fortuneTable(const Fortune& fortune, const Credits& credits, const Speech& speech) {
    Table table{.caption = speech.text(fortune.side.name),
                .columns = {{}, {.fit = Column::Fit::Rest}},
                .mayShareWidth = true,
                .colour = fortune.side.colour};
    if (const auto players = credits.players.find(fortune.side.id); players != credits.players.end()) {
        table.rows.push_back({{speech.text(phrase("Played by")), players->second}});
    }
    for (const auto& [label, value] : fortune.toll) {
        table.rows.push_back({{speech.text(label), Box(speech.text(value), Style::Strong)}});
    }
    if (fortune.finest) {
        Box finest(speech.text(fortune.finest->name), Style::Strong);
        finest.lines.push_back({speech.text(fortune.finest->reason)});
        table.rows.push_back({{speech.text(fortune.finest->title), std::move(finest)}});
    }
    return table;
}

/// "Men lost: Blue 240, Red 60. Hardest hit: 6th Foot."
Message tollOfTurn(const Losses& losses) {
    std::vector<Message> said;
    std::vector<const Casualty*> hit;
    for (const auto& [measure, name] : losses.measures) {
        std::vector<Message> totals;
        for (const auto& own : losses.sides) {
            if (own.total(measure) > 0) {
                totals.push_back(sentences({own.side.name, plainNumber(own.total(measure))}));
            }
            for (const auto& casualty : own.casualties) {
                if (said.empty() && casualty.counts.contains(measure)) {
                    hit.push_back(&casualty);
                }
            }
        }
        said.push_back(phrase("{what} lost: {totals}.").with("what", name).with("totals", listOf(std::move(totals))));
    }
    const auto lost = [](const Casualty* casualty) { return casualty->counts.begin()->second.lost; };
    std::ranges::sort(hit, std::greater(), lost);
    if (hit.size() == 1 || (hit.size() > 1 && lost(hit[0]) > lost(hit[1]))) {
        said.push_back(phrase("Hardest hit: {unit}.").with("unit", hit.front()->name));
    }
    return sentences(std::move(said));
}

std::vector<Text> paragraphsOfTurn(const AfterAction& account, int turn, const Speech& speech) {
    std::vector<Text> paragraphs;
    if (const auto episodes = account.story.find(turn); episodes != account.story.end()) {
        for (const auto& episode : episodes->second) {
            QStringList told;
            for (const auto& sentence : episode.sentences) {
                told << storyText(sentence, speech);
            }
            paragraphs.push_back({told.join(' ')});
        }
    }
    const auto& losses = account.review.lossesInTurn;
    if (losses.contains(turn) && !losses.at(turn).measures.empty()) {
        paragraphs.push_back({speech.text(tollOfTurn(losses.at(turn))), Style::Remark});
    }
    return paragraphs;
}

/// A turn in which nothing happened is passed over.
void addStory(Handout& handout, const AfterAction& account) {
    bool hasBegun = false;
    for (int turn = 0; turn < std::ssize(account.turnHeadings); ++turn) {
        const auto paragraphs = paragraphsOfTurn(account, turn, handout.speech);
        if (paragraphs.empty()) {
            continue;
        }
        if (!std::exchange(hasBegun, true)) {
            handout.say(phrase("How it went"), Style::Section);
        }
        handout.say(account.turnHeadings[static_cast<std::size_t>(turn)], Style::Caption);
        handout.blocks.insert(handout.blocks.end(), paragraphs.begin(), paragraphs.end());
    }
    const auto restsOnHouseValues = [](const auto& turn) { return std::ranges::any_of(turn.second, &Episode::house); };
    if (std::ranges::any_of(account.story, restsOnHouseValues)) {
        handout.footnote = handout.speech.text(phrase("Some results rest on house values. The turn log marks them."));
    }
}

Plot plotOfSides(const Message& caption, const std::map<int, std::vector<double>>& bySideInTurn, const Review& review,
                 const Speech& speech) {
    Plot plot{speech.text(caption), speech.text(phrase("Turn"))};
    plot.series = mapped(review.fortunes, [&](const Fortune& fortune) {
        return Plot::Series{.name = speech.text(fortune.side.name), .colour = fortune.side.colour};
    });
    for (const auto& [turn, bySide] : bySideInTurn) {
        plot.steps << (turn == 0 ? speech.text(phrase("Set-up")) : QString::number(turn));
        for (std::size_t side = 0; side < bySide.size(); ++side) {
            plot.series[side].values.push_back(bySide[side]);
        }
    }
    return plot;
}

/// Losses that all fell in one turn make no curve.
void addLossPlot(Handout& handout, const Review& review) {
    if (review.losses.measures.empty()) {
        return;
    }
    const auto& [measure, name] = *review.losses.measures.begin();
    std::map<int, std::vector<double>> bySideInTurn;
    std::vector<double> soFar(review.fortunes.size());
    int bloodyTurns = 0;
    for (const auto& [turn, losses] : review.lossesInTurn) {
        bloodyTurns += losses.measures.contains(measure) ? 1 : 0;
        for (std::size_t side = 0; side < soFar.size(); ++side) {
            soFar[side] += losses.total(review.fortunes[side].side.id, measure).toDouble();
        }
        bySideInTurn[turn] = soFar;
    }
    if (bloodyTurns > 1) {
        const auto caption = phrase("{what} lost, added up turn by turn").with("what", name);
        handout.blocks.emplace_back(plotOfSides(caption, bySideInTurn, review, handout.speech));
    }
}

/// Only of the chief measure, and only if a line moves by a fifth of the chart's height.
void addStrengthPlot(Handout& handout, const Review& review, const Viewer& viewer) {
    if (review.strengths.empty()) {
        return;
    }
    const auto& [measure, bySideInTurn] = review.strengths.begin()->second;
    auto caption = viewer.isUmpire() ? phrase("{what} on the table at the end of each turn")
                                     : phrase("{what} in view at the end of each turn");
    auto plot = plotOfSides(std::move(caption).with("what", measure), bySideInTurn, review, handout.speech);
    const auto moves = [&](const Plot::Series& line) {
        return std::ranges::max(line.values) - std::ranges::min(line.values) >= plot.ceiling() / 5;
    };
    if (plot.steps.size() > 2 && std::ranges::any_of(plot.series, moves)) {
        handout.blocks.emplace_back(std::move(plot));
    }
}

} // namespace

void addAfterActionReport(Handout& handout, const AfterAction& account) {
    const auto& review = account.review;
    addOccasion(handout, account.credits);
    for (const auto& paragraph : account.scene) {
        handout.blocks.emplace_back(Text{paragraph});
    }
    addVerdict(handout, account);
    for (const auto& fortune : review.fortunes) {
        handout.add(fortuneTable(fortune, account.credits, handout.speech));
    }
    addStory(handout, account);
    handout.say(phrase("What it cost"), Style::Section);
    addLossPlot(handout, review);
    addStrengthPlot(handout, review, account.overview.viewer);
    handout.blocks.push_back(
        lossesBlock(review.losses, phrase("Losses by unit"), account.overview.viewer, handout.speech));
}

} // namespace brevet::paper
