#pragma once

#include "rules/play/witness.h"

#include <utility>

namespace brevet {

/// What the umpire has added to one action: modifiers, values of his own, and overruling. The first two apply to the
/// outermost procedure only, except that a value which a step just takes from a call is his inside that call too.
class Rulings {
public:
    /// A value of his on its way into a call.
    struct Relay {
        const Procedure* callee = nullptr;
        std::size_t slot = 0;
        const std::string* text = nullptr;
    };

    Rulings(const act::Do& action, Witness& witness) : action_(action), witness_(witness) {}

    [[nodiscard]] bool overrule() const { return action_.overrule; }
    [[nodiscard]] std::vector<ExtraModifier> modifiersFor(const Frame& frame, std::size_t slot) const;
    [[nodiscard]] bool replace(const Frame& frame, std::size_t slot) const { return given(frame, slot) != nullptr; }
    /// Puts his own value in the slot, if he gave one.
    void impose(const Frame& frame, std::size_t slot, World& world) const;

    /// What goes into the step's call. Its `text` is null if nothing does.
    [[nodiscard]] Relay relayInto(const Frame& frame, const Step& step, const CallStep& call) const;
    /// Puts one in force, and gives back the one before.
    Relay exchange(Relay relay) { return std::exchange(relay_, relay); }

private:
    /// As he typed it, or null.
    [[nodiscard]] const std::string* given(const Frame& frame, std::size_t slot) const;

    const act::Do& action_;
    Witness& witness_;
    Relay relay_;
};

/// Refuses a modifier or result of the umpire's that names nothing in the procedure.
void checkAdjustments(const Procedure& procedure, const act::Do& action);
/// The slots of the rolls and totals that can take a one-off modifier, in the order of the steps.
std::vector<std::size_t> modifiableSlots(const Procedure& procedure);

} // namespace brevet
