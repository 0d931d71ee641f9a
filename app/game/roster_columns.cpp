#include "app/game/roster_columns.h"

#include "app/text/speech.h"

namespace brevet {
namespace {

QString fieldText(const Draft& draft, SubjectRef subject, const Field& field, const Value& value) {
    if (field.shown) {
        const Value self = subject;
        Context context{.situation = draft, .locals = {&self, 1}, .items = {self}};
        // A flag or count that is off has nothing to show.
        return value == Value(false) || (value == Number(0) && !field.strength) || value.isNone()
                   ? QString()
                   : textOf(field.shown.say(context));
    }
    if (value.isFlag()) {
        return value.flag() ? bookText(field.label) : QString();
    }
    return value.isNone() ? QString() : textOf(describe(value, field.type, draft));
}

} // namespace

RosterColumns::RosterColumns(const Book& book) {
    for (const auto& field : book.fields) {
        if (field.column.empty()) {
            continue;
        }
        const auto column =
            std::ranges::find_if(columns_, [&](const auto& fields) { return fields.front()->column == field.column; });
        (column != columns_.end() ? *column : columns_.emplace_back()).push_back(&field);
    }
}

QStringList RosterColumns::headings() const {
    QStringList result;
    for (const auto& fields : columns_) {
        result << bookText(fields.front()->column);
    }
    return result;
}

QString RosterColumns::cell(const Draft& draft, SubjectRef subject, int column, const SideView& view) const {
    QStringList parts;
    for (const auto* field : columns_.at(static_cast<std::size_t>(column))) {
        try {
            if (const auto value = view.read(draft, subject, *field)) {
                parts << fieldText(draft, subject, *field, *value);
            }
        } catch (const Refusal&) {
            // A faulty formula must not keep the roster from showing.
            parts << "?";
        }
    }
    parts.removeAll(QString());
    return parts.join(", ");
}

QString RosterColumns::whereabouts(const Draft& draft, SubjectRef subject, const SideView& view) {
    const auto& fields = draft.book().fields;
    const auto read = [&](std::size_t slot) { return view.read(draft, subject, fields[slot]).value_or(Value()); };
    std::vector<Message> parts;
    const auto presence = read(slot::presence);
    if (presence.isText() && presence != fields[slot::presence].fallback) {
        parts.push_back(describe(presence, fields[slot::presence].type, draft));
    }
    if (read(slot::hidden).flag()) {
        parts.push_back(phrase("Hidden"));
    }
    if (const auto unit = read(slot::attached); unit.isSubject()) {
        parts.push_back(phrase("With {name}").with("name", draft.nameOf(unit.subject())));
    }
    if (const auto unit = view.read(draft, subject, fields[slot::standsFor]); unit && parts.empty()) {
        parts.push_back(unit->isSubject() ? draft.nameOf(unit->subject()) : phrase("Dummy"));
    }
    return textOf(listOf(std::move(parts)));
}

RosterTree::RosterTree(const Draft& draft, const SideView& view)
    : parents_(draft.subjectCount()), children_(draft.subjectCount() + 1) {
    for (const auto kind : {Kind::Side, Kind::Leader, Kind::Unit, Kind::Command, Kind::Marker, Kind::Objective}) {
        for (std::size_t index = 0; index < draft.subjectCount(); ++index) {
            const auto subject = subjectAt(index);
            if (draft.kindOf(subject) != kind || !view.sees(draft, subject)) {
                continue;
            }
            auto parent = draft.stored(subject, slot::parent);
            // A rule could have tied commands in a ring, which no walk from the top would reach.
            if (!parent.isSubject() || !view.sees(draft, parent.subject()) || belongsTo(draft, subject, subject)) {
                parent = draft.stored(subject, slot::side);
            }
            if (parent.isSubject() && kind != Kind::Side && kind != Kind::Objective) {
                parents_[index] = parent.subject();
            }
            children_[parents_[index] ? indexOf(*parents_[index]) + 1 : 0].push_back(subject);
        }
    }
}

const std::vector<SubjectRef>& RosterTree::under(std::optional<SubjectRef> parent) const {
    return children_.at(parent ? indexOf(*parent) + 1 : 0);
}

void RosterTree::walk(const std::function<void(SubjectRef, int)>& visit, std::optional<SubjectRef> from,
                      int depth) const {
    for (const auto subject : under(from)) {
        visit(subject, depth);
        walk(visit, subject, depth + 1);
    }
}

} // namespace brevet
