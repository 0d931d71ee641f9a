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

Box accountOf(const LoggedEntry& item, bool full, const Speech& speech) {
    const int indent = item.follows ? 1 : 0;
    Box account;
    if (!item.summary.empty()) {
        account.lines.push_back({.words = speech.text(item.summary), .indent = indent, .struckOut = item.undone});
    }
    if (!item.secret.empty()) {
        account.lines.push_back(
            {.words = speech.text(markedSecret(item.secret)), .indent = indent, .struckOut = item.undone});
    }
    auto& marked = account.lines.back().words;
    marked = withBasis(item.called ? QString(marked + ' ' + speech.text(phrase("[called]"))) : marked,
                       item.house ? Basis::House : Basis::Unstated, speech);
    if (item.undone) {
        account.lines.push_back({'[' + speech.text(phrase("undone")) + ']', Style::Remark, 1});
    }
    for (const auto& remark : item.remarks) {
        account.lines.push_back(
            {(remark.kind == Line::Kind::Warning ? "! " : "") + speech.text(remark.label), Style::Remark, indent + 1});
    }
    if (full) {
        for (const auto& line : item.working) {
            account.lines.push_back(workingLine(line, speech));
        }
    }
    return account;
}

/// One great throw would otherwise widen the column for the whole turn.
QString wrappedDice(const std::vector<ShownThrow>& throws) {
    constexpr qsizetype longestLine = 16;
    auto text = diceText(throws);
    for (auto space = text.indexOf(' ', longestLine); space >= 0; space = text.indexOf(' ', space + longestLine)) {
        text[space] = '\n';
    }
    return text;
}

} // namespace

Message basisFootnote() {
    return phrase(
        "[house] rests on a house value, not a published one. [yours] is the umpire’s own. [called] dice were thrown at the table.");
}

Table logTable(std::span<const LoggedEntry> items, bool full, const Speech& speech) {
    Table table{.caption = speech.text(turnHeading(items.front().turn, items.front().time)),
                .columns = {{speech.text(phrase("Entry")), Column::Fit::Figures},
                            {speech.text(phrase("What happened")), Column::Fit::Rest}}};
    const bool showsDice =
        !full && std::ranges::any_of(items, [](const LoggedEntry& item) { return !item.throws.empty(); });
    if (showsDice) {
        table.columns.push_back({speech.text(phrase("Dice")), Column::Fit::Figures});
    }
    for (const auto& item : items) {
        if (item.follows && !table.rows.empty()) {
            table.rows.back().runsOn = true;
        }
        auto& row = table.rows.emplace_back(Row{{QString::number(item.number), accountOf(item, full, speech)}});
        row.isBand = item.opensPhase && item.turn > 0;
        if (showsDice) {
            row.cells.emplace_back(wrappedDice(item.throws), Style::Small);
        }
    }
    return table;
}

void addLog(Handout& handout, const Viewer& viewer, const std::vector<LoggedEntry>& items,
            const std::map<int, Losses>& losses, bool full) {
    const auto& speech = handout.speech;
    handout.footnote = speech.text(basisFootnote());
    for (auto first = items.begin(); first != items.end();) {
        const int turn = first->turn;
        const auto last = std::ranges::upper_bound(first, items.end(), turn, {}, &LoggedEntry::turn);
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
