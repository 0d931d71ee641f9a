#include "app/report/sheets/losses.h"
#include "app/report/sheets/sheets.h"

namespace brevet::paper {
namespace {

Text workingLine(const Line& line) {
    using Kind = Line::Kind;
    const auto label = textOf(line.label);
    const auto value =
        textOf(line.kind == Kind::Cancelled ? phrase("({value}, cancelled)").with("value", line.value) : line.value);
    const bool isPart = line.kind == Kind::Base || line.kind == Kind::Modifier || line.kind == Kind::Cancelled;
    const auto style = line.kind == Kind::Heading || line.kind == Kind::Total ? Style::SmallStrong : Style::Small;
    const int indent = line.kind == Kind::Heading ? 1 : isPart ? 3 : 2;
    return value.isEmpty() ? Text{withBasis(label, line.basis), style, indent}
                           : Text{label, style, indent, withBasis(value, line.basis)};
}

} // namespace

Table logTable(const Book& book, std::span<const LogItem> items, bool full) {
    Table table{.caption = textOf(turnHeading(book, items.front().turn)),
                .columns = {{textOf(phrase("Entry")), Column::Fit::Figures},
                            {textOf(phrase("What happened")), Column::Fit::Rest}}};
    for (const auto& item : items) {
        Box account(withBasis(textOf(item.summary), item.house ? Basis::House : Basis::Unstated));
        if (item.undone) {
            account.lines.front().struckOut = true;
            account.lines.push_back({'[' + textOf(phrase("undone")) + ']', Style::Remark, 1});
        }
        for (const auto& remark : item.remarks) {
            account.lines.push_back(
                {(remark.kind == Line::Kind::Warning ? "! " : "") + textOf(remark.label), Style::Remark, 1});
        }
        if (full) {
            std::ranges::transform(item.working, std::back_inserter(account.lines), workingLine);
        }
        table.rows.push_back({{QString::number(item.number), std::move(account)}});
    }
    return table;
}

Document logSheet(const Game& game, const PrintRequest& request, const JobProgress& progress) {
    const auto& book = *game.book();
    const auto items = logOf(game, request.viewer, request.turn, progress.part(0, 0.6));
    std::map<int, Losses> losses;
    rewindGame(game, request.turn.value_or(0), progress.part(0.6, 1),
               [&](const Record& record, const Draft& before, const Draft& after) {
                   losses[record.entry.turn].add(record.entry, before, after, SideView(request.viewer));
               });
    auto handout = handoutFor(game, request);
    handout.footnote = basisFootnote();
    for (auto first = items.begin(); first != items.end();) {
        const int turn = first->turn;
        const auto last = std::ranges::upper_bound(first, items.end(), turn, {}, &LogItem::turn);
        handout.blocks.emplace_back(logTable(book, {first, last}, request.full));
        auto lost = losses[turn].table(
            book, textOf(turn == 0 ? phrase("Losses in set-up") : phrase("Losses in turn {turn}").with("turn", turn)));
        if (!lost.rows.empty()) {
            handout.blocks.emplace_back(std::move(lost));
        } else if (turn > 0) {
            handout.blocks.emplace_back(noLossesLine(SideView(request.viewer)));
        }
        first = last;
    }
    if (items.empty()) {
        handout.blocks.emplace_back(Text{textOf(phrase("There are no entries."))});
    }
    return {std::move(handout)};
}

} // namespace brevet::paper
