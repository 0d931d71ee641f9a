#pragma once

#include "app/muster/roster.h"
#include "rules/play/state.h"

namespace brevet {

/// Tells what a game would make of a roster's entry.
class RosterDefaults {
public:
    explicit RosterDefaults(const Book& book);

    /// The value of every field that applies to such a subject, with the rule set's own for those not given.
    [[nodiscard]] RosterFields completed(Kind kind, const RosterFields& given) const;

private:
    const Book* book_;
    State blank_;
};

} // namespace brevet
