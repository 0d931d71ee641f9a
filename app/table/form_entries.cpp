#include "app/table/form_entries.h"

#include "rules/core/lists.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"
#include "rules/play/labels.h"
#include "rules/play/rulings.h"
#include "rules/play/subjects.h"

#include <algorithm>

namespace brevet {
namespace {

const std::string amountRow = "modifier";
const std::string reasonRow = "modifierLabel";
const std::string rollRow = "modifierRoll";
const std::string resultRow = "result:";

/// The only one of these roles that the subject can be meant for, if there is just one.
const FormRow* roleToReplace(const Draft& draft, const std::vector<const FormRow*>& roles, SubjectRef subject) {
    const auto ofItsSide = filtered(roles, [&](const FormRow* role) {
        const auto held = matchSubjects(draft, role->entered.value_or(""), role->type.kinds);
        return held.size() == 1 && draft.sideOf(Value(held.front())) == draft.sideOf(Value(subject));
    });
    return ofItsSide.size() == 1 ? ofItsSide.front() : nullptr;
}

} // namespace

FormEntries::FormEntries(const Action& action, Called typed)
    : called(std::move(typed)), note(action.note), hands(action.hands), declaredCalls(called) {
    const auto& deed = std::get<act::Do>(action.deed);
    inputs = deed.inputs;
    overrule = deed.overrule;
    if (!deed.modifiers.empty()) {
        const auto& first = deed.modifiers.front();
        ownSay = {{amountRow, render(signedNumber(first.value))}, {reasonRow, first.label}, {rollRow, first.to}};
        furtherModifiers.assign(deed.modifiers.begin() + 1, deed.modifiers.end());
    }
    for (const auto& [name, text] : deed.results) {
        ownSay[resultRow + name] = text;
    }
    std::erase_if(ownSay, [](const auto& entry) { return entry.second.empty(); });
    hasOwnSay = !ownSay.empty();
}

void FormEntries::enter(const FormRow& row, const std::string& text) {
    auto& texts = row.isOwnSay() ? ownSay : inputs;
    texts[row.name] = text;
    // What was said of one unit does not hold for the next.
    std::erase_if(texts, [&](const auto& entry) {
        return entry.first == row.name ? text.empty() : row.isRole() && entry.first.starts_with(row.name + ".");
    });
}

bool FormEntries::offer(const Draft& draft, const std::vector<FormRow>& rows, SubjectRef subject,
                        const std::string& focused, bool isDue) {
    const auto fits = [&](const FormRow& row) {
        return row.isRole() && row.owner.empty() && row.applies && includes(row.type.kinds, draft.kindOf(subject));
    };
    const auto name = shortFormOf(draft, subject);
    const auto& id = draft.idOf(subject);
    const auto* row = firstWhere(rows, [&](const FormRow& each) {
        return fits(each) && each.entered &&
               (each.entered == name || std::ranges::count(split(each.value, ','), id) > 0);
    });
    if (row != nullptr && !row->type.isList) {
        enter(*row, "");
        return true;
    }
    row = row != nullptr ? row
                         : firstWhere(rows, [&](const FormRow& each) { return fits(each) && each.name == focused; });
    row = row != nullptr ? row : firstWhere(rows, [&](const FormRow& each) { return fits(each) && each.isGap; });
    const auto couldAlsoTakeIt = [&](const FormRow& each) {
        return fits(each) && each.shown && each.place != FormRow::Place::Essential;
    };
    if (row == nullptr && !isDue && std::ranges::none_of(rows, couldAlsoTakeIt)) {
        std::vector<const FormRow*> filled;
        for (const auto& each : rows) {
            if (fits(each) && each.entered && !each.type.isList && each.place == FormRow::Place::Essential) {
                filled.push_back(&each);
            }
        }
        row = roleToReplace(draft, filled, subject);
    }
    if (row != nullptr && row->type.isList) {
        toggle(*row, id);
    } else if (row != nullptr) {
        enter(*row, name);
    }
    return row != nullptr;
}

void FormEntries::toggle(const FormRow& list, const std::string& id) {
    auto members = filtered(split(list.value, ','), [](const auto& each) { return !each.empty() && each != "none"; });
    if (std::erase(members, id) == 0) {
        members.push_back(id);
    }
    enter(list, members.empty() ? "none" : join(members, ","));
}

std::vector<FormRow> FormEntries::ownRows(const Procedure& procedure) const {
    using Place = FormRow::Place;
    std::vector<FormRow> rows;
    const auto add = [&](const std::string& name, Message label, Type::Base kind, Place place) -> FormRow& {
        auto& row = rows.emplace_back(name, std::move(label), Type{kind}, place);
        row.entered = ownSay.contains(name) ? std::optional(ownSay.at(name)) : std::nullopt;
        return row;
    };
    if (const auto slots = modifiableSlots(procedure); !slots.empty()) {
        add(amountRow, phrase("One-off modifier"), Type::Base::Number, Place::Own).words = signedNumber(1);
        add(reasonRow, phrase("What the modifier is for"), Type::Base::Text, Place::Beside).words =
            phrase("What it is for");
        auto& roll = add(rollRow, phrase("What the modifier is added to"), Type::Base::Choice, Place::Beside);
        for (const auto slot : slots) {
            roll.choices.push_back({procedure.locals[slot].id, bookPhrase(procedure.labelOf(slot))});
        }
        roll.value = roll.choices.front().id;
    }
    if (!procedure.results.empty()) {
        auto& choices = add(resultRow + "outcome", phrase("Result"), Type::Base::Choice, Place::Own).choices;
        choices.push_back({"", phrase("As the dice fall")});
        for (const auto& result : procedure.results) {
            choices.push_back({result.id, bookPhrase(result.label)});
        }
    }
    // The last values are those that a rulebook's chart gives.
    for (const auto slot : std::vector(procedure.published.rbegin(), procedure.published.rend())) {
        if (const auto& local = procedure.locals[slot]; local.type.is(Type::Base::Number)) {
            add(resultRow + local.id, bookPhrase(procedure.labelOf(slot)), Type::Base::Number, Place::Own).words =
                phrase("As worked out");
        }
    }
    return rows;
}

void FormEntries::adjust(act::Do& action) const {
    if (!hasOwnSay) {
        return;
    }
    for (const auto& [name, text] : ownSay) {
        if (name.starts_with(resultRow)) {
            action.results[name.substr(resultRow.size())] = text;
        }
    }
    action.modifiers = furtherModifiers;
    auto said = ownSay;
    if (const auto amount = parseQuantity(said[amountRow])) {
        action.modifiers.insert(action.modifiers.begin(), {said[rollRow], *amount, said[reasonRow]});
    } else if (!said[amountRow].empty()) {
        auto reason = phrase("{what}: “{text}” is not a number.").with("what", phrase("One-off modifier"));
        throw Refusal(std::move(reason).with("text", said[amountRow]));
    }
}

void FormEntries::call(const Throw& asked, const std::string& text) {
    called.throws[asked.key] = {text};
    calledFor[asked.key] = asked;
    if (trimmed(text).empty()) {
        called.throws.erase(asked.key);
    }
}

Hands afterMending(Hands hands, const Called& declared, const Called& mended) {
    const auto isKept = [&](const auto& call) {
        const auto now = mended.throws.find(call.first);
        return now != mended.throws.end() && now->second.text == call.second.text;
    };
    if (!std::ranges::all_of(declared.throws, isKept)) {
        hands.throwers.clear();
    }
    return hands;
}

} // namespace brevet
