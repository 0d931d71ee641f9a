#include "rules/play/side_view.h"

#include "rules/play/binding.h"
#include "rules/play/journal.h"

#include <algorithm>

namespace brevet {

bool SideView::sees(const Draft& draft, SubjectRef subject) const {
    return owns(draft, subject) || !isConcealed(draft, subject);
}

bool SideView::sees(const Draft& draft, const DueItem& item) const {
    if (isUmpire()) {
        return true;
    }
    const auto& secretTo = draft.book().procedure(item.procedure).secretTo;
    const bool isKept = secretTo && !audienceOf(secretTo, draft, inputsOf(draft, item)).includes(viewer_);
    return !isKept && std::ranges::all_of(item.arguments, [&](const auto& argument) {
        return std::ranges::all_of(argument.second.items(), [&](const Value& value) {
            return !value.isSubject() || sees(draft, value.subject());
        });
    });
}

bool SideView::sees(const Line& line) const {
    if (line.kind == Line::Kind::Public && line.insider.includes(viewer_)) {
        return false;
    }
    return line.audience.includes(viewer_);
}

std::optional<Value> SideView::read(const Draft& draft, SubjectRef subject, const Field& field) const {
    // Gaps in the label numbers would count the units that are not shown.
    const bool secret = field.secret || field.slot == slot::number || field.internal;
    if ((secret && !owns(draft, subject)) || !field.appliesTo(subject, draft)) {
        return std::nullopt;
    }
    const auto value = field.of(subject, draft);
    auto items = value.items();
    std::erase_if(items, [&](const Value& item) { return item.isSubject() && !sees(draft, item.subject()); });
    return value.isList() ? Value(std::move(items)) : items.empty() ? Value() : value;
}

std::vector<Line> SideView::linesOf(const Entry& entry) const {
    std::vector<Line> lines;
    std::ranges::copy_if(entry.lines, std::back_inserter(lines), [&](const Line& line) { return sees(line); });
    return lines;
}

Message SideView::summaryOf(const Entry& entry) const {
    std::vector<Message> said;
    for (const auto& line : entry.lines) {
        if ((line.kind == Line::Kind::Result || line.kind == Line::Kind::Public) && sees(line)) {
            said.push_back(line.label);
        }
    }
    return sentences(std::move(said));
}

} // namespace brevet
