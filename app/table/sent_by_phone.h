#pragma once

#include "rules/play/action.h"
#include "rules/play/draft.h"

namespace brevet {

/// What phones have sent that is not yet in the game, so that the umpire neither rolls over it nor leaves it behind.
struct SentByPhone {
    struct Item {
        std::string id;
        Message what;
        /// The serial of the due item that it answers.
        std::optional<std::int64_t> due;
    };

    /// Refuses an action that would answer a due item in a phone's place, or play a declaration that has gone.
    void check(const Draft& draft, const Action& action) const;
    /// What moving on would leave waiting. Empty if nothing.
    [[nodiscard]] Message leftBehind() const;

    std::vector<Item> items;
    /// How to get at them, while they are not in view.
    Message wayToThem;
};

} // namespace brevet
