// One step of a procedure.
#include "rules/play/runner.h"

#include "rules/core/limits.h"
#include "rules/core/spelling.h"
#include "rules/play/binding.h"
#include "rules/play/rolls.h"
#include "rules/play/subjects.h"
#include "rules/play/totals.h"

#include <algorithm>

namespace brevet {
namespace {

std::vector<Value> evaluateAll(const std::vector<Formula>& formulas, const World& world) {
    std::vector<Value> values;
    values.reserve(formulas.size());
    for (const auto& formula : formulas) {
        values.push_back(formula ? world.draft.evaluate(formula, world.locals) : Value());
    }
    return values;
}

Value readOff(const Step& step, Number total, Context& context) {
    if (!step.read) {
        return total;
    }
    context.items = {total};
    return step.read.evaluate(context);
}

/// Whether an earlier step gave this step's value, perhaps as none, so that passing over this one leaves it alone.
bool worksOutAgain(const Procedure& procedure, const Step& step) {
    for (const auto* steps : {&procedure.steps, &procedure.afterSteps}) {
        const auto first = std::ranges::find(*steps, step.slot, &Step::slot);
        if (first != steps->end()) {
            return &*first != &step;
        }
    }
    return false;
}

/// "[3 4] +4 = 11"
Message sumShown(const Thrown& thrown, Number total) {
    if (thrown.diceAlone && *thrown.diceAlone != total) {
        return sentences(
            {literal(thrown.faces), signedNumber(total - *thrown.diceAlone), literal("="), plainNumber(total)});
    }
    return sentences({literal(thrown.faces), literal(thrown.diceAlone ? "=" : "→"), plainNumber(total)});
}

} // namespace

std::vector<std::size_t> modifiableSlots(const Procedure& procedure) {
    std::vector<std::size_t> slots;
    for (const auto* steps : {&procedure.steps, &procedure.afterSteps}) {
        for (const auto& step : *steps) {
            if (step.roll && !step.natural && std::ranges::count(slots, *step.slot) == 0) {
                slots.push_back(*step.slot);
            }
        }
    }
    for (const auto& step : procedure.steps) {
        for (const auto& call : step.totals) {
            if (std::ranges::count(slots, call.slot) == 0) {
                slots.push_back(call.slot);
            }
        }
    }
    return slots;
}

void checkAdjustments(const Procedure& procedure, const act::Do& action) {
    const auto expectAmong = [&](const std::string& name, const std::vector<std::size_t>& slots) {
        std::vector<std::string> names;
        names.reserve(slots.size());
        for (const auto slot : slots) {
            names.push_back(procedure.locals[slot].id);
        }
        if (std::ranges::count(names, name) == 0 && (!name.empty() || names.empty())) {
            throw unknownWord(phrase("“{name}” works out no “{value}”.").with("name", procedure.id).with("value", name),
                              name, names);
        }
    };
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

std::vector<ExtraModifier> Runner::extrasFor(const Frame& frame, std::size_t slot) const {
    std::vector<ExtraModifier> extras;
    if (!frame.outermost) {
        return extras;
    }
    for (const auto& extra : action_.modifiers) {
        if (extra.to.empty() ? modifiableSlots(frame.procedure).front() == slot
                             : extra.to == frame.procedure.locals[slot].id) {
            extras.push_back(extra);
        }
    }
    return extras;
}

std::optional<Value> Runner::entered(const Frame& frame, std::size_t slot, const Draft& draft) {
    const auto& local = frame.procedure.locals[slot];
    const auto found = frame.outermost ? action_.results.find(local.id) : action_.results.end();
    if (found == action_.results.end()) {
        return std::nullopt;
    }
    auto value = readTyped(draft, found->second, local.type, local.id);
    if (journal_ != nullptr) {
        auto label = phrase("{what}, as the umpire rules").with("what", bookPhrase(frame.procedure.labelOf(slot)));
        journal_->add({Line::Kind::Value, std::move(label), describe(value, local.type, draft), Basis::Mine, local.id});
    }
    return value;
}

void Runner::runStep(const Frame& frame, const Step& step, World world, Worlds& results) {
    if (world.stopped) {
        return results.push_back(std::move(world));
    }
    const bool runs = world.draft.holds(step.when, world.locals);
    const auto fillIn = [&](std::size_t slot) {
        if (world.locals[slot].isNone() || (runs && step.forEach)) {
            world.locals[slot] = frame.procedure.locals[slot].type.blank();
        }
    };
    if (step.slot && (runs ? static_cast<bool>(step.forEach) : !worksOutAgain(frame.procedure, step))) {
        fillIn(*step.slot);
    }
    if (!runs) {
        for (const auto& call : step.totals) {
            fillIn(call.slot);
        }
        // The umpire's own value stands even where ours would not have been worked out.
        if (auto own = step.slot ? entered(frame, *step.slot, world.draft) : std::nullopt) {
            world.locals[*step.slot] = std::move(*own);
        }
        return results.push_back(std::move(world));
    }
    if (!step.forEach) {
        return runOnce(frame, step, std::move(world), results);
    }

    const auto items = world.draft.evaluate(step.forEach, world.locals).items();
    Worlds current;
    current.push_back(std::move(world));
    for (std::size_t index = 0; index < items.size(); ++index) {
        auto itemFrame = frame;
        itemFrame.key += "." + std::to_string(index);
        itemFrame.roller = items[index].isSubject() ? items[index] : frame.roller;
        Worlds next;
        for (auto& each : current) {
            each.locals[step.itemSlot] = items[index];
            each.stopped ? next.push_back(std::move(each)) : runOnce(itemFrame, step, std::move(each), next);
            if (next.size() > limits::oddsOutcomes) {
                throw TooManyOutcomes();
            }
        }
        for (auto& each : next) {
            each.locals[step.itemSlot] = {};
        }
        mergeAlike(next);
        current = std::move(next);
    }
    for (auto& each : current) {
        if (auto own = step.slot ? entered(frame, *step.slot, each.draft) : std::nullopt) {
            each.locals[*step.slot] = std::move(*own);
        }
        results.push_back(std::move(each));
    }
}

void Runner::runOnce(const Frame& frame, const Step& step, World world, Worlds& results) {
    world.draft.spend(2);
    if (step.refuse || step.warn) {
        check(step, world);
        return results.push_back(std::move(world));
    }
    if (step.roll) {
        return runRoll(frame, step, std::move(world), results);
    }
    if (step.callee != nullptr) {
        return runCall(frame, step, world, results);
    }
    runTotals(frame, step, world);
    Value value;
    const bool replaced = step.slot && !step.forEach && frame.outermost &&
                          action_.results.contains(frame.procedure.locals[*step.slot].id);
    if (step.value && !replaced) {
        std::vector<const Cell*> cells;
        Context context{
            .situation = world.draft, .locals = world.locals, .cells = journal_ != nullptr ? &cells : nullptr};
        value = step.value.evaluate(context);
        const auto basis = journal_ != nullptr ? journal_->note(cells, step.basis) : Basis::Unstated;
        if (journal_ != nullptr && (step.label || step.basis == Basis::House)) {
            const auto& local = frame.procedure.locals[*step.slot];
            auto label = step.label ? world.draft.say(step.label, world.locals)
                                    : bookPhrase(frame.procedure.labelOf(*step.slot));
            journal_->add(
                {Line::Kind::Value, std::move(label), describe(value, local.type, world.draft), basis, local.id});
        }
    }
    finishStep(frame, step, std::move(value), std::move(world), results);
}

void Runner::check(const Step& step, const World& world) {
    if (!world.draft.holds(step.refuse ? step.refuse : step.warn, world.locals)) {
        return;
    }
    auto reason = world.draft.say(step.effects.say, world.locals);
    if (step.refuse && !action_.overrule) {
        throw Refusal(std::move(reason), true);
    }
    if (journal_ != nullptr) {
        journal_->warn(std::move(reason), static_cast<bool>(step.refuse));
    }
}

void Runner::runTotals(const Frame& frame, const Step& step, World& world) {
    if (step.totals.empty()) {
        return;
    }
    std::vector<TotalRequest> requests;
    requests.reserve(step.totals.size());
    for (const auto& call : step.totals) {
        requests.push_back({call.total, evaluateAll(call.arguments, world), frame.procedure.locals[call.slot].id,
                            extrasFor(frame, call.slot)});
    }
    const auto sums = addUp(requests, world.draft, journal_);
    for (std::size_t index = 0; index < sums.size(); ++index) {
        const auto slot = step.totals[index].slot;
        world.locals[slot] = entered(frame, slot, world.draft).value_or(sums[index]);
    }
}

void Runner::runRoll(const Frame& frame, const Step& step, World world, Worlds& results) {
    const auto& local = frame.procedure.locals[*step.slot];
    const auto extras = extrasFor(frame, *step.slot);
    Number added;
    for (const auto& extra : extras) {
        added = added + extra.value;
    }
    Context context{.situation = world.draft, .locals = world.locals};
    if (journal_ == nullptr) {
        std::map<Value, Chance> values;
        for (const auto& [total, chance] : weighRoll(*step.roll, context)) {
            values[readOff(step, total + added, context)] += chance;
        }
        allowForCopies(world, values.size(), results.size());
        for (const auto& [value, chance] : values) {
            finishStep(frame, step, value, {world.draft, world.locals, world.chance * chance}, results);
        }
        return;
    }
    std::vector<const Cell*> cells;
    context.cells = &cells;
    const auto& draft = world.draft;
    auto label = step.label           ? draft.say(step.label, world.locals)
                 : local.id == "roll" ? phrase("Roll")
                                      : bookPhrase(frame.procedure.labelOf(*step.slot));
    for (const auto& extra : extras) {
        journal_->add(lineFor(extra, local.id));
    }
    const auto roller = step.rolledBy ? draft.evaluate(step.rolledBy, world.locals) : frame.roller;
    const auto thrown =
        throwDice(*step.roll, context, journal_->cup, {.key = frame.key, .side = draft.sideOf(roller), .label = label});
    auto value = readOff(step, thrown.total + added, context);
    auto shown = sumShown(thrown, thrown.total + added);
    if (step.read) {
        shown = sentences({std::move(shown), literal("→"), describe(value, local.type, draft)});
    }
    journal_->add({Line::Kind::Roll, std::move(label), std::move(shown), journal_->note(cells, step.basis), local.id});
    finishStep(frame, step, std::move(value), std::move(world), results);
}

void Runner::runCall(const Frame& frame, const Step& step, const World& world, Worlds& results) {
    const auto& callee = *step.callee;
    World start{world.draft, withDefaults(world.draft, callee, evaluateAll(step.arguments, world))};
    const auto lead = callee.leadRole();
    const Frame inner{callee, frame.key, lead ? start.locals[*lead] : frame.roller, false, frame.quiet || step.quiet};
    const auto call = [&](World from) {
        auto ends = runFrame(inner, std::move(from));
        for (auto& end : ends) {
            // What a stopped procedure never worked out counts as nothing.
            for (const auto slot : callee.published) {
                if (end.locals[slot].isNone()) {
                    end.locals[slot] = callee.locals[slot].type.blank();
                }
            }
            end.locals = {step.take ? end.draft.evaluate(step.take, end.locals) : Value()};
            end.stopped = false;
        }
        mergeAlike(ends);
        return ends;
    };
    Worlds resolved;
    const Worlds* ends = &resolved;
    if (journal_ != nullptr) {
        resolved = call(std::move(start));
    } else {
        const auto same = [&](const KnownCall& known) {
            return known.start.locals == start.locals && known.start.draft.sameSubjects(start.draft);
        };
        auto& known = knownCalls_[&step];
        world.draft.spend(known.size());
        const auto found = std::ranges::find_if(known, same);
        ends = found != known.end() ? &found->ends : &known.emplace_back(KnownCall{start, call(start)}).ends;
        allowForCopies(world, ends->size(), results.size());
    }
    for (const auto& end : *ends) {
        auto value = end.locals.front();
        if (step.slot && value.isNone()) {
            value = frame.procedure.locals[*step.slot].type.blank();
        }
        finishStep(frame, step, std::move(value), {end.draft, world.locals, world.chance * end.chance}, results);
    }
}

void Runner::finishStep(const Frame& frame, const Step& step, Value value, World world, Worlds& results) {
    if (step.slot) {
        auto& held = world.locals[*step.slot];
        held = step.forEach ? Value(held.number() + value.number())
                            : entered(frame, *step.slot, world.draft).value_or(std::move(value));
    }
    apply(frame, step.effects, world, step.slot ? Basis::Unstated : step.basis);
    results.push_back(std::move(world));
}

} // namespace brevet
