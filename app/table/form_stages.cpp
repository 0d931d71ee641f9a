#include "app/table/form_stages.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {
namespace {

bool hasTwoParties(const Procedure& procedure) {
    return std::ranges::count_if(procedure.inputs, [](const Input& each) {
               return each.required && each.type.is(Type::Base::Subject);
           }) >= 2;
}

/// Follows what each stage makes due. The checks of single units are consequences, and not stages.
std::vector<const Procedure*> sequenceFrom(const Procedure& head) {
    std::vector sequence{&head};
    const auto leadsOn = [&](const Statement* statement) {
        const auto* next = statement->procedure;
        return statement->verb == Statement::Verb::Due && std::ranges::count(sequence, next) == 0 &&
               (next->stageOf == head.id || (hasTwoParties(*next) && !(next->offered && sequence.back()->offered)));
    };
    for (;;) {
        const auto onward = filtered(sequence.back()->statements(), leadsOn);
        if (onward.empty()) {
            return sequence;
        }
        sequence.push_back(onward.front()->procedure);
    }
}

/// A stage that only wraps one of the umpire's everyday procedures goes by that one's shorter name.
Message nameOfStage(const Procedure& stage) {
    std::vector<const Procedure*> wrapped;
    for (const auto& step : stage.steps) {
        if (const auto* call = step.as<CallStep>(); call != nullptr && call->callee->offered && !stage.offered) {
            wrapped.push_back(call->callee);
        }
    }
    return bookPhrase(wrapped.size() == 1 ? wrapped.front()->label : stage.label);
}

} // namespace

Stages stagesAround(const Book& book, const Procedure& procedure, bool isDue) {
    Stages longest;
    for (const auto& head : book.procedures) {
        if (!head.offered || !hasTwoParties(head) || (!isDue && &head != &procedure)) {
            continue;
        }
        const auto sequence = sequenceFrom(head);
        const auto place = static_cast<std::size_t>(std::ranges::find(sequence, &procedure) - sequence.begin());
        if (place < sequence.size() && sequence.size() > std::max<std::size_t>(1, longest.names.size())) {
            longest = {mapped(sequence, [](const Procedure* stage) { return nameOfStage(*stage); }), place};
        }
    }
    return longest;
}

bool isInCommonUse(const Book& book, const Procedure& procedure, const std::string& phase) {
    const auto* head = findById(book.procedures, procedure.stageOf);
    return procedure.key.size() == 1 && (head == nullptr || !head->offered) &&
           (procedure.usualPhases.empty() || std::ranges::count(procedure.usualPhases, phase) > 0);
}

} // namespace brevet
