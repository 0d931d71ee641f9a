#include "app/report/sheets/sheets.h"

namespace brevet::paper {
namespace {

Text workingLine(const Line& line, const Speech& speech) {
    const bool isHeading = line.kind == Line::Kind::Heading;
    Text text{speech.text(line.label), isHeading || line.kind == Line::Kind::Total ? Style::SmallStrong : Style::Small,
              1 + (isHeading ? 0 : 1) + (isPartOfTotal(line) ? 1 : 0), speech.text(valueShown(line))};
    auto& marked = text.value.isEmpty() ? text.words : text.value;
    marked = withBasis(marked, line.basis, speech);
    return text;
}

} // namespace

Message basisFootnote() {
    return phrase(
        "[house] rests on a house value, not a published one. [yours] is the umpire’s own. [called] dice were thrown at the table.");
}

Table logTable(std::span<const LogItem> items, bool full, const Speech& speech) {
    Table table{.caption = speech.text(turnHeading(items.front().turn, items.front().time)),
                .columns = {{speech.text(phrase("Entry")), Column::Fit::Figures},
                            {speech.text(phrase("What happened")), Column::Fit::Rest}}};
    for (const auto& item : items) {
        Box account(withBasis(speech.text(markedSummary(item)), item.house ? Basis::House : Basis::Unstated, speech));
        if (item.undone) {
            account.lines.front().struckOut = true;
            account.lines.push_back({'[' + speech.text(phrase("undone")) + ']', Style::Remark, 1});
        }
        for (const auto& remark : item.remarks) {
            account.lines.push_back(
                {(remark.kind == Line::Kind::Warning ? "! " : "") + speech.text(remark.label), Style::Remark, 1});
        }
        if (full) {
            for (const auto& line : item.working) {
                account.lines.push_back(workingLine(line, speech));
            }
        }
        table.rows.push_back({{QString::number(item.number), std::move(account)}});
    }
    return table;
}

void addLog(Handout& handout, const Viewer& viewer, const std::vector<LogItem>& items,
            const std::map<int, Losses>& losses, bool full) {
    const auto& speech = handout.speech;
    handout.footnote = speech.text(basisFootnote());
    for (auto first = items.begin(); first != items.end();) {
        const int turn = first->turn;
        const auto last = std::ranges::upper_bound(first, items.end(), turn, {}, &LogItem::turn);
        handout.blocks.emplace_back(logTable({first, last}, full, speech));
        const auto lost = losses.contains(turn) ? losses.at(turn) : Losses();
        if (turn > 0 || !lost.sides.empty()) {
            const auto caption =
                turn == 0 ? phrase("Losses in set-up") : phrase("Losses in turn {turn}").with("turn", turn);
            handout.blocks.push_back(lossesBlock(lost, caption, viewer, speech));
        }
        first = last;
    }
    if (items.empty()) {
        handout.say(phrase("There are no entries."));
    }
}

} // namespace brevet::paper
