#include "rules/play/runner.h"

#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <algorithm>
#include <utility>

namespace brevet {

Runner::Runner(const act::Do& action, Luck& luck, Witness& witness, Extent extent)
    : witness_(witness), extent_(extent), rulings_(action, witness), statements_(luck, witness, extent),
      steps_(*this, luck, witness, rulings_, statements_) {}

Worlds Runner::run(const Procedure& procedure, World start, const std::string& key) {
    const auto lead = procedure.leadRole();
    const Frame frame{procedure, key, lead ? start.locals[*lead] : Value(), true};
    return run(frame, std::move(start));
}

Worlds Runner::run(const Frame& frame, World start) {
    const auto& procedure = frame.procedure;
    if (++depth_ > limits::callDepth) {
        throw Refusal(phrase("Rules keep setting one another off."));
    }
    start.draft.spend(procedure.locals.size());
    start.locals.resize(procedure.locals.size());
    Worlds worlds;
    try {
        witness_.began(frame, start);
        worlds.push_back(std::move(start));
        runBody(frame, worlds);
        witness_.ended(frame);
    } catch (const TooManyOutcomes&) {
        throw;
    } catch (const Refusal& refusal) {
        if (refusal.overrulable || !refusal.rule.empty() || !refusal.input.empty()) {
            throw;
        }
        throw procedure.fault(refusal.reason);
    }
    --depth_;
    return worlds;
}

void Runner::runBody(const Frame& frame, Worlds& worlds) {
    const auto& procedure = frame.procedure;
    runHooks(frame, true, worlds);
    runSteps(frame, procedure.steps, "/s", worlds);
    if (frame.outermost && extent_ == Extent::UpToTheResult) {
        for (auto& world : worlds) {
            if (!world.stopped && !procedure.results.empty()) {
                pickResult(frame, world);
            }
        }
        return;
    }
    if (!procedure.results.empty()) {
        for (auto& world : std::exchange(worlds, {})) {
            conclude(frame, std::move(world), worlds);
        }
    }
    runSteps(frame, procedure.afterSteps, "/t", worlds);
    runHooks(frame, false, worlds);
}

void Runner::runHooks(const Frame& frame, bool before, Worlds& worlds) {
    const auto& host = frame.procedure;
    for (const auto* hook : before ? host.before : host.after) {
        Worlds results;
        for (auto& world : worlds) {
            if (world.stopped || !world.draft.holds(hook->when, world.locals)) {
                results.push_back(std::move(world));
                continue;
            }
            const auto hostLocals = world.locals;
            if (before) {
                world.locals.resize(host.inputs.size());
            }
            for (auto& end :
                 run({*hook, frame.key + "/" + hook->id, frame.roller, false, frame.quiet}, std::move(world))) {
                const auto outcome = end.locals[hook->outcomeSlot];
                end.locals = hostLocals;
                end.stopped = end.stopped && before;
                if (end.stopped) {
                    end.locals[host.outcomeSlot] = outcome.isNone() ? Value(hook->id) : outcome;
                }
                results.push_back(std::move(end));
            }
        }
        worlds = std::move(results);
        mergeAlike(worlds);
    }
}

void Runner::runSteps(const Frame& frame, const std::vector<Step>& steps, const char* letter, Worlds& worlds) {
    auto inStep = frame;
    for (std::size_t index = 0; index < steps.size(); ++index) {
        inStep.key.resize(frame.key.size());
        inStep.key.append(letter).append(std::to_string(index));
        Worlds results;
        results.reserve(worlds.size());
        for (auto& world : worlds) {
            witness_.coming(steps[index], world);
            steps_.run(inStep, steps[index], std::move(world), results);
        }
        if (results.size() > limits::oddsOutcomes) {
            throw TooManyOutcomes();
        }
        worlds = std::move(results);
        witness_.passed(frame, steps[index], worlds);
    }
}

const Result& Runner::pickResult(const Frame& frame, World& world) {
    const auto& procedure = frame.procedure;
    auto& outcome = world.locals[procedure.outcomeSlot];
    if (rulings_.replace(frame, procedure.outcomeSlot)) {
        rulings_.impose(frame, procedure.outcomeSlot, world);
        return *findById(procedure.results, outcome.text());
    }
    Context context{.situation = world.draft, .locals = world.locals, .cells = witness_.freshCells()};
    const auto& result =
        *std::ranges::find_if(procedure.results, [&](const Result& each) { return each.when.holds(context); });
    outcome = result.id;
    witness_.decided(frame, result);
    return result;
}

void Runner::conclude(const Frame& frame, World world, Worlds& results) {
    if (world.stopped) {
        return results.push_back(std::move(world));
    }
    const auto& result = pickResult(frame, world);
    const auto basis =
        rulings_.replace(frame, frame.procedure.outcomeSlot) ? Basis::Mine : witness_.cellsDecided(result.basis);
    for (const auto& end : statements_.carryOut(result.effects.statements, frame.key, std::move(world), results)) {
        witness_.concluded(frame, result, end, basis);
    }
}

} // namespace brevet
