#pragma once

#include "rules/play/witness.h"

namespace brevet {

/// What the umpire has added to one action: modifiers, values of his own, and overruling. The first two apply to the
/// outermost procedure only.
class Rulings {
public:
    Rulings(const act::Do& action, Witness& witness) : action_(action), witness_(witness) {}

    [[nodiscard]] bool overrule() const { return action_.overrule; }
    [[nodiscard]] std::vector<ExtraModifier> modifiersFor(const Frame& frame, std::size_t slot) const;
    [[nodiscard]] bool replace(const Frame& frame, std::size_t slot) const {
        return frame.outermost && action_.results.contains(frame.procedure.locals[slot].id);
    }
    /// Puts his own value in the slot, if he gave one.
    void impose(const Frame& frame, std::size_t slot, World& world) const;

private:
    const act::Do& action_;
    Witness& witness_;
};

/// Refuses a modifier or result of the umpire's that names nothing in the procedure.
void checkAdjustments(const Procedure& procedure, const act::Do& action);
/// The slots of the rolls and totals that can take a one-off modifier, in the order of the steps.
std::vector<std::size_t> modifiableSlots(const Procedure& procedure);

} // namespace brevet
