#include "app/game/roster_columns.h"

#include "rules/core/lists.h"

namespace brevet {
namespace {

Message fieldWords(const Knowledge& known, SubjectRef subject, const Field& field) {
    const auto value = known.read(subject, field).value_or(Value());
    // A flag or count that is off has nothing to show.
    if (value.isNone() || value == Value(false) || (field.shown && value == Number(0) && !field.strength)) {
        return {};
    }
    if (field.shown) {
        return known.say(field.shown, subject);
    }
    return value.isFlag() ? bookPhrase(field.label) : known.describe(value, field.type);
}

Message whereabouts(const Knowledge& known, SubjectRef subject) {
    const auto& fields = known.book().fields;
    const auto read = [&](std::size_t slot) { return known.read(subject, fields[slot]).value_or(Value()); };
    std::vector<Message> parts;
    const auto presence = read(slot::presence);
    if (presence.isText() && presence != fields[slot::presence].fallback) {
        parts.push_back(known.describe(presence, fields[slot::presence].type));
    }
    if (read(slot::hidden).flag()) {
        parts.push_back(phrase("Hidden"));
    }
    if (const auto unit = read(slot::attached); unit.isSubject()) {
        parts.push_back(phrase("With {name}").with("name", known.describe(unit)));
    }
    if (const auto unit = known.read(subject, fields[slot::standsFor]); unit && parts.empty()) {
        parts.push_back(unit->isSubject() ? known.describe(*unit) : phrase("Dummy"));
    }
    return listOf(std::move(parts));
}

} // namespace

RosterColumns::RosterColumns(const Book& book) {
    for (const auto& field : book.fields) {
        if (field.column.empty()) {
            continue;
        }
        auto* shared = firstWhere(columns_, [&](const auto& fields) { return fields.front()->column == field.column; });
        auto& column = shared != nullptr ? *shared : columns_.emplace_back();
        column.push_back(&field);
    }
}

std::vector<Message> RosterColumns::headings() const {
    auto headings = mapped(columns_, [](const auto& fields) { return bookPhrase(fields.front()->column); });
    headings.push_back(phrase("Presence"));
    return headings;
}

std::vector<Message> RosterColumns::cells(const Knowledge& known, SubjectRef subject) const {
    std::vector<Message> cells;
    for (const auto& fields : columns_) {
        std::vector<Message> parts;
        for (const auto* field : fields) {
            try {
                parts.push_back(fieldWords(known, subject, *field));
            } catch (const Refusal&) {
                // A faulty formula must not keep the roster from showing.
                parts.push_back(literal("?"));
            }
        }
        std::erase_if(parts, std::mem_fn(&Message::empty));
        cells.push_back(listOf(std::move(parts)));
    }
    cells.push_back(whereabouts(known, subject));
    return cells;
}

RosterTree::RosterTree(const Draft& draft, const Knowledge& known) : children_(draft.subjectCount() + 1) {
    for (const auto kind : {Kind::Side, Kind::Leader, Kind::Unit, Kind::Command, Kind::Marker, Kind::Objective}) {
        for (std::size_t index = 0; index < draft.subjectCount(); ++index) {
            const auto subject = subjectAt(index);
            if (draft.kindOf(subject) != kind || !known.sees(subject)) {
                continue;
            }
            auto parent = draft.stored(subject, slot::parent);
            // A rule could have tied commands in a ring, which no walk from the top would reach.
            if (!parent.isSubject() || !known.sees(parent.subject()) || belongsTo(draft, subject, subject)) {
                parent = draft.stored(subject, slot::side);
            }
            const bool isAtTheTop = !parent.isSubject() || kind == Kind::Side || kind == Kind::Objective;
            children_[isAtTheTop ? 0 : indexOf(parent.subject()) + 1].push_back(subject);
        }
    }
}

const std::vector<SubjectRef>& RosterTree::under(Parent parent) const {
    return children_.at(parent ? indexOf(*parent) + 1 : 0);
}

void RosterTree::walk(const std::function<void(SubjectRef, Parent)>& visit, Parent from) const {
    for (const auto subject : under(from)) {
        visit(subject, from);
        walk(visit, subject);
    }
}

} // namespace brevet
