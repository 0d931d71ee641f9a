#include "rules/play/rulings.h"

#include "rules/book/reading.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/subjects.h"

#include <algorithm>

namespace brevet {

std::vector<ExtraModifier> Rulings::modifiersFor(const Frame& frame, std::size_t slot) const {
    return filtered(action_.modifiers, [&](const ExtraModifier& extra) {
        return frame.outermost && (extra.to.empty() ? modifiableSlots(frame.procedure).front() == slot
                                                    : extra.to == frame.procedure.locals[slot].id);
    });
}

const std::string* Rulings::given(const Frame& frame, std::size_t slot) const {
    if (!frame.outermost) {
        return relay_.callee == &frame.procedure && relay_.slot == slot ? relay_.text : nullptr;
    }
    const auto found = action_.results.find(frame.procedure.locals[slot].id);
    return found != action_.results.end() ? &found->second : nullptr;
}

void Rulings::impose(const Frame& frame, std::size_t slot, World& world) const {
    const auto* text = given(frame, slot);
    if (text == nullptr) {
        return;
    }
    const auto& local = frame.procedure.locals[slot];
    try {
        world.locals[slot] = readTyped(world.draft, *text, local.type, local.id);
    } catch (Refusal& refusal) {
        labelRefusal(refusal, local.id, bookPhrase(frame.procedure.labelOf(slot)));
        throw;
    }
    witness_.ruled(frame, slot, world.draft, world.locals[slot]);
}

Rulings::Relay Rulings::relayInto(const Frame& frame, const Step& step, const CallStep& call) const {
    const auto& read = call.take.reads.locals;
    if (!step.slot || step.forEach || read.size() != 1 ||
        call.callee->locals[*read.begin()].id != trimmed(call.take.source)) {
        return {};
    }
    return {call.callee, *read.begin(), given(frame, *step.slot)};
}

std::vector<std::size_t> modifiableSlots(const Procedure& procedure) {
    std::vector<std::size_t> slots;
    const auto add = [&](std::size_t slot) {
        if (std::ranges::count(slots, slot) == 0) {
            slots.push_back(slot);
        }
    };
    for (const auto* step : procedure.allSteps()) {
        if (const auto* roll = step->as<RollStep>(); roll != nullptr && !roll->natural) {
            add(*step->slot);
        }
    }
    for (const auto& step : procedure.steps) {
        if (const auto* totals = step.as<TotalStep>()) {
            std::ranges::for_each(totals->calls, add, &TotalCall::slot);
        }
    }
    return slots;
}

void checkAdjustments(const Procedure& procedure, const act::Do& action) {
    const auto expectAmong = [&](const std::string& name, const std::vector<std::size_t>& slots) {
        const auto names = mapped(slots, [&](std::size_t slot) { return procedure.locals[slot].id; });
        if (std::ranges::count(names, name) == 0 && !name.empty()) {
            const auto complaint = [&](Message what, const std::string& typed, const std::vector<std::string>& known) {
                return unknownWord(phrase("“{name}” works out no “{value}”.")
                                       .with("name", std::move(what))
                                       .with("value", typed),
                                   typed, known)
                    .reason;
            };
            throw Refusal(idOrLabel(complaint(literal(procedure.id), name, names),
                                    complaint(bookPhrase(procedure.label), slug(name), mapped(names, slug))));
        }
    };
    if (!action.modifiers.empty() && modifiableSlots(procedure).empty()) {
        throw Refusal(phrase("{what} has no roll or total that a modifier could be added to.")
                          .with("what", bookPhrase(procedure.label)));
    }
    for (const auto& extra : action.modifiers) {
        expectAmong(extra.to, modifiableSlots(procedure));
    }
    auto slots = procedure.published;
    if (!procedure.results.empty()) {
        slots.push_back(procedure.outcomeSlot);
    }
    for (const auto& result : action.results) {
        expectAmong(result.first.empty() ? "?" : result.first, slots);
    }
}

} // namespace brevet
