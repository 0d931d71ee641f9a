#include "app/report/sheets/losses.h"
#include "app/report/sheets/sheets.h"
#include "rules/play/status.h"

namespace brevet::paper {
namespace {

/// A remark of the umpire's, the end, an objective changing hands, or troops arriving or leaving the fight.
bool isKeyEvent(const Entry& entry, const Draft& before, const Draft& after, const SideView& view) {
    if (entry.action.is<act::Note>() || after.clock.ended != before.clock.ended) {
        return true;
    }
    return entry.turn > 0 && std::ranges::any_of(entry.changes.fields, [&](const FieldChange& change) {
               const auto kind = after.kindOf(change.subject);
               const auto& field = after.book().fields[change.slot];
               return view.sees(after, change.subject) && kind != Kind::Marker &&
                      (change.slot == slot::presence || (kind == Kind::Objective && !field.internal &&
                                                         view.read(after.renewed(), change.subject, field)));
           });
}

/// By strength field, then by side.
using Strengths = std::map<std::size_t, std::map<SubjectRef, double>>;

Strengths strengthsOnTable(const Draft& draft, const SideView& view) {
    Strengths strengths;
    for (std::size_t index = 0; index < draft.subjectCount(); ++index) {
        const auto unit = subjectAt(index);
        const auto presence = presenceOf(draft, unit);
        const auto& side = draft.stored(unit, slot::side);
        if (draft.kindOf(unit) != Kind::Unit || !side.isSubject() ||
            (presence != Presence::OnTable && presence != Presence::Held) || !view.sees(draft, unit)) {
            continue;
        }
        for (const auto& field : draft.book().fields) {
            const auto value = field.strength ? view.read(draft.renewed(), unit, field).value_or(Value()) : Value();
            if (value.isNumber() && value.number() > 0) {
                strengths[field.slot][side.subject()] += value.number().toDouble();
            }
        }
    }
    return strengths;
}

std::vector<Plot> strengthPlots(const Draft& draft, std::map<int, Strengths> byTurn, const SideView& view) {
    std::set<std::size_t> measures;
    for (const auto& [turn, strengths] : byTurn) {
        for (const auto& [measure, sides] : strengths) {
            measures.insert(measure);
        }
    }
    std::vector<Plot> plots;
    for (const auto measure : measures) {
        auto caption = view.isUmpire() ? phrase("{what} on the table at the end of each turn")
                                       : phrase("{what} in view at the end of each turn");
        Plot plot{textOf(std::move(caption).with("what", bookPhrase(draft.book().fields[measure].label))),
                  textOf(phrase("Turn"))};
        for (const auto& [turn, strengths] : byTurn) {
            plot.steps << (turn == 0 ? textOf(turnHeading(draft.book(), 0)) : QString::number(turn));
        }
        for (const auto side : sidesFor(draft, Viewer::umpire())) {
            auto& series = plot.series.emplace_back(Plot::Series{textOf(draft.nameOf(side))});
            for (auto& [turn, strengths] : byTurn) {
                series.values.push_back(strengths[measure][side]);
            }
        }
        plots.push_back(std::move(plot));
    }
    return plots;
}

void addVerdict(Handout& handout, const Draft& draft, const SideView& view) {
    // What calling the game now would give may rest on secrets.
    const auto* verdict = draft.clock.ended || view.isUmpire() ? verdictOf(draft) : nullptr;
    const auto heading = !draft.clock.ended   ? phrase("The game is not over")
                         : verdict != nullptr ? draft.say(verdict->label)
                                              : phrase("Game over");
    handout.blocks.emplace_back(Text{textOf(heading), Style::Section});
    QStringList lines{textOf(turnHeading(draft.book(), draft.clock.turn))};
    if (verdict != nullptr && !draft.clock.ended) {
        lines << textOf(phrase("If it were called now: {verdict}").with("verdict", draft.say(verdict->label)));
    }
    for (const auto& line : standingsOf(draft, view.viewer())) {
        lines << textOf(line);
    }
    handout.blocks.emplace_back(Text{lines.join('\n')});
}

} // namespace

Document afterActionSheet(const Game& game, const PrintRequest& request, const JobProgress& progress) {
    const auto draft = game.draft();
    const auto& book = draft.book();
    const SideView view(request.viewer);
    Losses losses;
    std::map<int, Strengths> strengths;
    Table events{.caption = textOf(phrase("Key events")),
                 .columns = {{textOf(phrase("When"))}, {textOf(phrase("What happened")), Column::Fit::Rest}}};
    rewindGame(game, 0, progress, [&](const Record& record, const Draft& before, const Draft& after) {
        const auto& entry = record.entry;
        losses.add(entry, before, after, view);
        if (!strengths.contains(entry.turn)) {
            strengths[entry.turn] = strengthsOnTable(after, view);
        }
        if (const auto item = isKeyEvent(entry, before, after, view) ? logItemOf(entry, request.viewer) : LogItem();
            !item.summary.empty()) {
            events.rows.push_back({{textOf(turnHeading(book, entry.turn)),
                                    withBasis(textOf(item.summary), item.house ? Basis::House : Basis::Unstated)}});
        }
    });
    std::ranges::reverse(events.rows);

    auto handout = handoutFor(game, request);
    handout.footnote = basisFootnote();
    addVerdict(handout, draft, view);
    for (auto& plot : strengthPlots(draft, std::move(strengths), view)) {
        handout.blocks.emplace_back(std::move(plot));
    }
    if (auto lost = losses.table(book, textOf(phrase("Losses by unit"))); !lost.rows.empty()) {
        handout.blocks.emplace_back(std::move(lost));
    } else {
        handout.blocks.emplace_back(noLossesLine(view));
    }
    if (!events.rows.empty()) {
        handout.blocks.emplace_back(std::move(events));
    }
    return {std::move(handout)};
}

} // namespace brevet::paper
