#pragma once

#include "rules/dice/chance.h"
#include "rules/play/journal.h"

namespace brevet {

/// Thrown when there are too many outcomes to weigh. Resolving still works.
class TooManyOutcomes : public Refusal {
public:
    TooManyOutcomes() : Refusal(phrase("There are too many outcomes to work out the odds.")) {}
};

struct Thrown {
    Number total;
    /// The faces, such as "3+4", with pools apart.
    std::string faces;
    /// What the dice came to before the formula's other terms, if it has one pool.
    std::optional<Number> diceAlone;
};

/// Throws the roll's dice. `like` gives them their key, side and label.
Thrown throwDice(const Roll& roll, Context& context, DiceCup& cup, const Die& like);
/// Every total that the roll can give, with its chance.
std::map<Number, Chance> weighRoll(const Roll& roll, Context& context);

} // namespace brevet
