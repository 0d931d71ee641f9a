#include "rules/play/assumptions.h"

#include "rules/core/lists.h"
#include "rules/play/input_words.h"
#include "rules/play/schedule.h"
#include "rules/play/status.h"

#include <algorithm>

namespace brevet {

std::vector<std::size_t> openQuestions(const Draft& draft, const Binding& binding) {
    std::vector<std::size_t> slots;
    if (draft.isCalculator()) {
        return slots;
    }
    for (std::size_t slot = 0; slot < binding.inputs.size(); ++slot) {
        const auto& input = binding.procedure->inputs[slot];
        if (!input.confirm || !input.asked || binding.typed.contains(input.id) ||
            (binding.due && draft.dueItem(*binding.due).arguments.contains(input.id))) {
            continue;
        }
        if (orNothing([&] {
                return draft.holds(input.confirm, binding.inputs) && draft.holds(input.onlyIf, binding.inputs);
            })) {
            slots.push_back(slot);
        }
    }
    return slots;
}

bool hasOpenQuestion(Draft draft, const act::Do& deed) {
    const auto binding = bindInputs(draft, draft.book().procedure(deed.procedure), deed.inputs);
    return !openQuestions(draft, binding).empty();
}

bool hasOpenQuestion(const Draft& draft, const DueItem& item) {
    const auto& procedure = draft.book().procedure(item.procedure);
    return std::ranges::any_of(procedure.inputs, [](const Input& input) { return static_cast<bool>(input.confirm); }) &&
           orNothing([&] {
               const Binding binding{.procedure = &procedure, .inputs = inputsOf(draft, item), .due = item.serial};
               return !openQuestions(draft, binding).empty();
           });
}

bool awaitsAnswer(const Draft& draft, const DueItem& item) {
    return !canRollUnasked(draft.book(), item) || hasOpenQuestion(draft, item);
}

std::vector<Message> assumptionsOf(const Draft& draft, const Binding& binding) {
    const auto& procedure = *binding.procedure;
    return mapped(openQuestions(draft, binding), [&](std::size_t slot) {
        const auto& input = procedure.inputs[slot];
        const auto& value = binding.inputs[slot];
        return phrase("{what}. “{label}” was not given, and is taken as {value}.")
            .with("what", describe(draft, DueItem{.procedure = procedure.id, .subject = binding.lead()}))
            .with("label", inputInWords(draft, act::Do{procedure.id}, input.id))
            .with("value", describe(value.items().empty() ? Value() : value, input.type, draft));
    });
}

} // namespace brevet
