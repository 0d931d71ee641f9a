#pragma once

#include "rules/play/action.h"
#include "rules/play/counters.h"
#include "rules/play/draft.h"

namespace brevet {

/// A procedure's inputs, read and checked.
struct Binding {
    const Procedure* procedure = nullptr;
    std::vector<Value> inputs;
    /// What was typed, with subjects named by id.
    Inputs typed;
    /// The serial of the due item that this resolves.
    std::optional<std::int64_t> due;
    /// Fields that were set for this roll only, with what they go back to.
    std::vector<FieldChange> passing;
    /// What the rules forbid about it. The umpire may overrule these.
    std::vector<Refusal> objections;
    /// What is wrong with the values themselves. Forms go on despite these; nothing else does.
    std::vector<Refusal> faults;
    /// Those that were given roles. A dummy is left posing as a unit in the draft.
    std::vector<Counter> counters;
    /// What a number was taken for, where the umpire may have meant another thing.
    std::vector<Message> remarks;

    [[nodiscard]] Value lead() const;
    /// The refusal with each counter's name in place of what it hides, so that it may be read aloud.
    [[nodiscard]] Refusal namingCounters(const Refusal& refusal) const;
};

/// Reads typed inputs over those of the matching due item and the defaults, and pencils in each role.field=value.
/// In the calculator a role that names nobody is a blank subject.
Binding bindInputs(Draft& draft, const Procedure& procedure, const Inputs& typed);
/// The inputs of a call or a due item, from the values given by slot. Those that are none take their defaults.
std::vector<Value> withDefaults(const Draft& draft, const Procedure& procedure, std::vector<Value> given);
std::vector<Value> inputsOf(const Draft& draft, const DueItem& item);
/// The action that resolves a due item with its defaults. It names the inputs that tell the item from a twin.
act::Do actionFor(const Draft& draft, const DueItem& item);
/// Why this subject cannot fill the role, if it cannot.
std::optional<Message> objectionTo(const Draft& draft, const Input& role, SubjectRef subject,
                                   std::span<const Value> inputs);

} // namespace brevet
