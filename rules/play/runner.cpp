// The course of a procedure: its hooks, steps and result.
#include "rules/play/runner.h"

#include "rules/core/limits.h"
#include "rules/core/spelling.h"
#include "rules/play/rolls.h"
#include "rules/play/statements.h"

#include <algorithm>

namespace brevet {
namespace {

/// A refusal that already says in which rule it arose.
class RuleFault : public Refusal {
public:
    using Refusal::Refusal;
};

std::vector<Value> subjectsAmong(const Procedure& procedure, const std::vector<Value>& locals) {
    std::vector<Value> subjects;
    for (std::size_t slot = 0; slot < procedure.inputs.size(); ++slot) {
        if (!procedure.inputs[slot].isRole() || !procedure.inputs[slot].asked) {
            continue;
        }
        for (auto& subject : locals[slot].items()) {
            subjects.push_back(std::move(subject));
        }
    }
    return subjects;
}

/// Repeats the caller's heading, so that the rest of its working does not read as that of the procedure it called.
void resumeHeading(Journal& journal, std::size_t calleeFirst) {
    const std::span lines(journal.entry.lines);
    const auto earlier = lines.first(calleeFirst);
    const auto heading = std::ranges::find(earlier.rbegin(), earlier.rend(), Line::Kind::Heading, &Line::kind);
    if (heading != earlier.rend() &&
        std::ranges::count(lines.subspan(calleeFirst), Line::Kind::Heading, &Line::kind) > 0) {
        journal.add(*heading);
    }
}

} // namespace

Worlds Runner::run(const Procedure& procedure, World start, const std::string& key) {
    const auto lead = procedure.leadRole();
    const Frame frame{procedure, key, lead ? start.locals[*lead] : Value(), true};
    return runFrame(frame, std::move(start));
}

Worlds Runner::runFrame(const Frame& frame, World start) {
    const auto& procedure = frame.procedure;
    if (++depth_ > limits::callDepth) {
        throw Refusal(phrase("Rules keep setting one another off."));
    }
    start.draft.spend(procedure.locals.size());
    start.locals.resize(procedure.locals.size());
    Worlds worlds;
    try {
        Journal::Passage passage;
        if (journal_ != nullptr) {
            const auto& draft = start.draft;
            passage = {.first = journal_->position(), .about = subjectsAmong(procedure, start.locals)};
            passage.secretTo = procedure.secretTo ? draft.sideOf(draft.evaluate(procedure.secretTo, start.locals)) : "";
            passage.publicWording =
                procedure.publicWording ? draft.say(procedure.publicWording, start.locals) : Message{};
            if (!frame.quiet) {
                writeHeading(frame, start);
            }
        }
        worlds.push_back(std::move(start));
        runBody(frame, worlds);
        if (journal_ != nullptr) {
            // A rule that had nothing to say leaves no trace in the log.
            if (!frame.quiet && (!frame.outermost || procedure.trigger.isScheduled())) {
                journal_->dropLoneHeading(passage.first);
            }
            if (!frame.outermost) {
                resumeHeading(*journal_, passage.first);
            }
            journal_->close(std::move(passage));
        }
    } catch (const RuleFault&) {
        throw;
    } catch (const TooManyOutcomes&) {
        throw;
    } catch (const Refusal& refusal) {
        if (refusal.overrulable) {
            throw;
        }
        throw RuleFault(procedure.fault(refusal.reason));
    }
    --depth_;
    return worlds;
}

void Runner::writeHeading(const Frame& frame, const World& start) {
    const auto& procedure = frame.procedure;
    const auto cast = describe(Value(subjectsAmong(procedure, start.locals)), Type::subject().list(), start.draft);
    journal_->add({Line::Kind::Heading, bookPhrase(procedure.label), cast, procedure.basis, procedure.id});
    for (std::size_t slot = 0; slot < procedure.inputs.size(); ++slot) {
        const auto& input = procedure.inputs[slot];
        // Ticks and choices show through the modifiers that they bring; measurements would otherwise be lost.
        if (input.asked && input.type.measure == Type::Measure::Distance &&
            (input.required || start.locals[slot] != input.fallback)) {
            journal_->add({Line::Kind::Input,
                           bookPhrase(input.label),
                           describe(start.locals[slot], input.type, start.draft),
                           {},
                           input.id});
        }
    }
}

void Runner::runBody(const Frame& frame, Worlds& worlds) {
    const auto& procedure = frame.procedure;
    runHooks(frame, true, worlds);
    runSteps(frame, procedure.steps, 's', worlds);
    for (auto& world : worlds) {
        if (!world.stopped) {
            pickResult(frame, world);
        }
    }
    if (onlyWeighing(frame)) {
        auto slots = procedure.published;
        slots.push_back(procedure.outcomeSlot);
        return spend(slots, procedure, worlds);
    }
    runSteps(frame, procedure.afterSteps, 't', worlds);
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
                 runFrame({*hook, frame.key + "/" + hook->id, frame.roller, false, frame.quiet}, std::move(world))) {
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

void Runner::runSteps(const Frame& frame, const std::vector<Step>& steps, char letter, Worlds& worlds) {
    for (std::size_t index = 0; index < steps.size(); ++index) {
        auto stepFrame = frame;
        if (journal_ != nullptr) {
            stepFrame.key += "/" + std::string(1, letter) + std::to_string(index);
        }
        Worlds results;
        results.reserve(worlds.size());
        for (auto& world : worlds) {
            runStep(stepFrame, steps[index], std::move(world), results);
            if (results.size() > limits::oddsOutcomes) {
                throw TooManyOutcomes();
            }
        }
        worlds = std::move(results);
        if (onlyWeighing(frame)) {
            spend(steps[index].spentSlots, frame.procedure, worlds);
        }
    }
}

void Runner::spend(const std::vector<std::size_t>& slots, const Procedure& procedure, Worlds& worlds) {
    for (const auto slot : slots) {
        const bool reported = slot == procedure.outcomeSlot || std::ranges::count(procedure.published, slot) > 0;
        for (auto& world : worlds) {
            if (reported && !world.locals[slot].isNone()) {
                tally_(slot, world.locals[slot], world.chance);
            }
            world.locals[slot] = {};
        }
    }
    if (!slots.empty()) {
        mergeAlike(worlds);
    }
}

void Runner::pickResult(const Frame& frame, World& world) {
    const auto& procedure = frame.procedure;
    if (procedure.results.empty()) {
        return;
    }
    std::vector<const Cell*> cells;
    Context context{.situation = world.draft, .locals = world.locals, .cells = &cells};
    const auto own = entered(frame, procedure.outcomeSlot, world.draft);
    const auto& result = *std::ranges::find_if(procedure.results, [&](const Result& candidate) {
        return own ? candidate.id == own->text() : candidate.when.holds(context);
    });
    world.locals[procedure.outcomeSlot] = result.id;
    if (onlyWeighing(frame)) {
        return;
    }
    const auto basis = journal_ == nullptr ? Basis::Unstated : own ? Basis::Mine : journal_->note(cells, result.basis);
    apply(frame, result.effects, world, basis);
    if (journal_ != nullptr && !result.effects.say) {
        const bool saidLater = std::ranges::any_of(
            procedure.afterSteps, [](const Step& step) { return static_cast<bool>(step.effects.say); });
        const auto kind = frame.outermost && !saidLater ? Line::Kind::Result : Line::Kind::Aside;
        journal_->add({kind,
                       phrase("{what}: {value}.")
                           .with("what", bookPhrase(procedure.label))
                           .with("value", bookPhrase(result.label)),
                       {},
                       basis});
    }
}

void Runner::apply(const Frame& frame, const Effects& effects, World& world, Basis basis) {
    world.stopped = carryOut(effects.statements, world.draft, world.locals, journal_, frame.key);
    if (journal_ == nullptr) {
        return;
    }
    if (effects.say) {
        journal_->add({frame.quiet ? Line::Kind::Aside : Line::Kind::Result,
                       world.draft.say(effects.say, world.locals),
                       {},
                       basis});
    }
    if (effects.remind) {
        journal_->add({Line::Kind::Reminder, world.draft.say(effects.remind, world.locals)});
    }
}

} // namespace brevet
