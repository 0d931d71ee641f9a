#include "app/table/form_briefs.h"

#include "app/table/observation.h"
#include "rules/core/lists.h"

#include <algorithm>
#include <utility>

namespace brevet {
namespace {

Message lineInBrief(const Line& line) {
    // A total's label may end in a unit's name, and that in a number.
    const bool isTotal = line.kind > Line::Kind::Cancelled && !line.value.empty();
    auto words = isTotal ? sentences({line.label, literal("="), line.value}) : sentences({line.label, line.value});
    return line.basis == Basis::House ? phrase("{value}†").with("value", std::move(words)) : words;
}

} // namespace

Message workingInBrief(const std::vector<Line>& lines, bool isInColumn) {
    std::vector<Message> items;
    std::vector<Message> parts;
    const auto add = [&](Message item) {
        if (!items.empty() && !isInColumn) {
            items.push_back(literal("·"));
        }
        items.push_back(std::move(item));
    };
    for (const auto& line : lines) {
        if (line.kind == Line::Kind::Cancelled) {
            continue;
        }
        if (line.kind >= Line::Kind::Base && line.kind < Line::Kind::Cancelled) {
            parts.push_back(lineInBrief(line));
        } else if (line.kind == Line::Kind::Total && !parts.empty()) {
            add(labelled(lineInBrief(line), listOf(std::exchange(parts, {}))));
        } else {
            add(lineInBrief(line));
        }
    }
    if (!parts.empty()) {
        add(listOf(std::move(parts)));
    }
    if (std::ranges::count(lines, Basis::House, &Line::basis) > 0) {
        add(sentences({literal("†"), phrase("house")}));
    }
    return isInColumn ? linesOf(std::move(items)) : sentences(std::move(items));
}

std::vector<OddsBar> oddsInBrief(const std::vector<OddsBar>& bars) {
    constexpr std::size_t mostApart = 8;
    const auto possible = filtered(bars, [](const OddsBar& bar) { return bar.chance > 0; });
    const auto each = (possible.size() + mostApart - 1) / mostApart;
    std::vector<OddsBar> brief;
    for (std::size_t first = 0; first < possible.size(); first += each) {
        const auto last = std::min(first + each, possible.size()) - 1;
        auto& gathered = brief.emplace_back(possible[first]);
        for (auto next = first + 1; next <= last; ++next) {
            gathered.chance += possible[next].chance;
            gathered.label = phrase("{from}–{to}").with("from", possible[first].label).with("to", possible[next].label);
            gathered.exact.clear();
        }
    }
    return brief;
}

} // namespace brevet
