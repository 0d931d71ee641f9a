#include "app/table/form_rows.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/assumptions.h"
#include "rules/play/labels.h"
#include "rules/play/status.h"
#include "rules/play/subjects.h"

#include <algorithm>
#include <set>
#include <utility>

namespace brevet {
namespace {

bool showsFields(const Input& role) {
    return !role.shows.empty() || !role.showsMore.empty();
}

bool hasOwnBox(const Input& role) {
    return role.type.is(Type::Base::Subject) && role.required && showsFields(role);
}

/// Puts for each id or short form a unit's label number, or else the name, where that means the same subject.
std::string withoutIds(const Draft& draft, const std::string& text, Kinds kinds) {
    const auto plain = [&](const std::string& item) {
        const auto found = matchSubjects(draft, item, kinds | only(Kind::Command));
        if (found.size() != 1) {
            return std::string(trimmed(item));
        }
        const auto subject = found.front();
        const auto number = draft.kindOf(subject) == Kind::Unit ? labelNumberOf(draft, subject) : std::nullopt;
        if (draft.idOf(subject) != item && !(number && "u" + number->toString() == item)) {
            return std::string(trimmed(item));
        }
        const auto word = number ? number->toString() : draft.stored(subject, slot::name).text();
        return word.find(',') == std::string::npos && matchSubjects(draft, word, everyKind) == found ? word : item;
    };
    return join(mapped(split(text, ','), plain), ", ");
}

/// A formula may rest on a role that is not filled yet, and then gives nothing. Any other fault refuses the action.
struct RowLister {
    const Draft& draft;
    const Binding& binding;
    const Inputs& entered;
    bool more;
    const Procedure& procedure = *binding.procedure;
    std::vector<std::size_t> questions = openQuestions(draft, binding);
    /// For a stage that is due, the procedure that began its sequence. What that one settled is seldom changed.
    const Procedure* head = binding.due ? findById(draft.book().procedures, procedure.stageOf) : nullptr;
    std::vector<FormRow> rows;

    [[nodiscard]] std::optional<Number> bound(const Formula& formula) const {
        const auto limit = formula ? orNothing([&] { return draft.evaluate(formula, binding.inputs); }) : Value();
        return limit.isNumber() ? std::optional(limit.number()) : std::nullopt;
    }

    [[nodiscard]] bool lacksARole() const {
        for (std::size_t slot = 0; const auto& input : procedure.inputs) {
            if (binding.inputs[slot++].items().empty() && input.required && input.isRole()) {
                return true;
            }
        }
        return false;
    }

    void place(FormRow& row, std::size_t slot) const {
        const auto& input = procedure.inputs[slot];
        row.place = input.type.is(Type::Base::Flag) ? FormRow::Place::Ticks : FormRow::Place::Values;
        row.group = showsFields(input) && !hasOwnBox(input) ? input.id : "";
        for (std::size_t box = 0; box <= slot; ++box) {
            const auto& role = procedure.inputs[box];
            const bool namedAfter = input.id.starts_with(role.id + ".") || input.id.starts_with(role.id + "_") ||
                                    input.id.ends_with("_" + role.id);
            if (role.asked && hasOwnBox(role) && (hasOwnBox(input) ? box == slot : namedAfter)) {
                row.place = FormRow::Place::Box;
                row.box = box;
                return;
            }
        }
    }

    FormRow& add(FormRow row, const Value& value, bool isUnusual) {
        row.value = typedText(draft, value, row.type);
        row.words = value.items().empty() ? Message() : describe(value, row.type, draft);
        if (entered.contains(row.name)) {
            const bool isChosen = row.type.is(Type::Base::Choice) && binding.typed.contains(row.name);
            row.entered = isChosen ? row.value : entered.at(row.name);
            row.filledIn = row.isRole() ? withoutIds(draft, *row.entered, row.type.kinds) : *row.entered;
        } else if (row.isRole() && !value.items().empty()) {
            row.filledIn = withoutIds(draft, row.value, row.type.kinds);
        }
        // What is not the usual case stays in view, wherever it belongs.
        row.shown = row.applies && (more || !row.underMore || row.entered || isUnusual);
        return rows.emplace_back(std::move(row));
    }

    void addInput(std::size_t slot) {
        const auto& input = procedure.inputs[slot];
        const auto& value = binding.inputs[slot];
        const bool counted = draft.isCalculator() && input.isRole();
        const bool essential = input.required || (input.isRole() && std::ranges::count(procedure.quick, slot) > 0);
        FormRow row(input.id, bookPhrase(input.label), counted ? Type::number() : input.typeAsTyped(),
                    FormRow::Place::Essential);
        if (counted) {
            row.label = phrase("{label} (how many)").with("label", row.label);
        }
        if (!essential) {
            place(row, slot);
        }
        row.hint =
            row.isRole() && input.hint.empty() ? phrase("Label numbers or parts of names") : bookPhrase(input.hint);
        row.least = bound(input.least);
        row.most = bound(input.most);
        const bool isSettled =
            head != nullptr && !input.type.is(Type::Base::Number) && findById(head->inputs, input.id) != nullptr;
        row.underMore = (input.more || isSettled) && !essential;
        row.applies = orNothing([&] { return draft.holds(input.onlyIf, binding.inputs); });
        row.isGap = essential && !entered.contains(input.id) && (!input.isRole() || value.items().empty());
        auto& added = add(std::move(row), counted ? Value(Number(std::ssize(value.items()))) : value,
                          !value.isNumber() && value != input.fallback);
        // A number that is worked out from nobody would show as 0.
        const bool restsOnNobody = input.start && value.isNumber() && value.number() == 0 && lacksARole();
        if ((input.required && !binding.typed.contains(input.id)) || restsOnNobody) {
            added.words = {};
        } else if (std::ranges::count(questions, slot) > 0 && !added.entered) {
            added.isGap = added.isQuestion = added.shown = true;
            // An empty text would not count as an answer.
            added.value = added.value.empty() ? "none" : added.value;
        }
        added.enabled = added.place != FormRow::Place::Box || added.isGap || added.entered || draft.isCalculator() ||
                        binding.inputs[added.box].isSubject();
        if (added.isRole() && (essential || added.entered)) {
            for (const auto& counter : binding.counters) {
                nameByCounter(added.words, counter);
            }
            added.remark = withNamesakesApart(added.words, draft);
        }
        // Nothing else tells an empty list from a count.
        if (added.isRole() && input.type.isList && added.words.empty()) {
            added.words = phrase("Which? Such as 4 6");
        }
    }

    /// `member` is none while the role is empty.
    void addFields(std::size_t slot, const Value& member, const std::string& number) {
        const auto& role = procedure.inputs[slot];
        // In the calculator a unit is described from the start, so its standing qualities come first.
        for (const auto* fields : draft.isCalculator() ? std::array{&role.showsMore, &role.shows}
                                                       : std::array{&role.shows, &role.showsMore}) {
            for (const auto* field : *fields) {
                FormRow row(role.id + "." + number + field->id, sentences({literal(number), bookPhrase(field->label)}),
                            field->type);
                place(row, slot);
                row.owner = bookPhrase(role.label);
                row.least = field->least;
                row.most = field->most;
                row.underMore = (fields == &role.showsMore || head != nullptr) && !draft.isCalculator();
                row.enabled = member.isSubject();
                row.applies = row.enabled ? orNothing([&] { return field->appliesTo(member.subject(), draft); })
                                          : hasOwnBox(role);
                const auto value =
                    row.enabled ? orNothing([&] { return field->of(member.subject(), draft); }) : Value();
                if (auto& added = add(std::move(row), value, false); added.isRole() && added.entered) {
                    added.remark = added.words;
                }
            }
        }
    }

    void addRowsOf(std::size_t slot) {
        const auto& input = procedure.inputs[slot];
        const bool isAsked = !draft.isCalculator() || !input.isRole() || isCounted(input);
        if (isAsked) {
            addInput(slot);
        }
        if (input.isRole() && input.type.isList) {
            for (int number = 0; const auto& member : isAsked ? binding.inputs[slot].items() : Value::List()) {
                addFields(slot, member, std::to_string(++number) + ".");
            }
        } else if (isAsked || hasOwnBox(input)) {
            addFields(slot, binding.inputs[slot], "");
        }
    }
};

} // namespace

FormRow::FormRow(std::string rowName, Message rowLabel, const Type& kind, Place where)
    : name(std::move(rowName)), label(std::move(rowLabel)), type(kind), place(where) {
    if (type.choice != nullptr) {
        choices =
            mapped(type.choice->options, [](const auto& each) { return Choice{each.id, bookPhrase(each.label)}; });
    }
}

bool isCounted(const Input& role) {
    return role.asked && role.isRole() && role.type.isList && showsFields(role);
}

std::vector<FormRow> inputRows(const Draft& draft, const Binding& binding, const Inputs& entered, bool more) {
    RowLister lister{draft, binding, entered, more};
    for (std::size_t slot = 0; slot < binding.inputs.size(); ++slot) {
        if (binding.procedure->inputs[slot].asked) {
            lister.addRowsOf(slot);
        }
    }
    // What is essential, then box by box, then values and ticks as they come.
    std::ranges::stable_sort(lister.rows, {}, [](const FormRow& row) {
        return std::pair(std::min(row.place, FormRow::Place::Values), row.box);
    });
    return std::move(lister.rows);
}

} // namespace brevet
