#pragma once

#include "app/game/counterparts.h"
#include "rules/play/entry.h"

namespace brevet {

/// What has become of each roll that was due, while a game is played again: it is still owed, it has moved to the
/// subject that its cause is now about, or it has gone.
class DueHeirs {
public:
    explicit DueHeirs(const Counterparts& counterparts) : counterparts_(counterparts) {}

    /// Pairs what an entry made due with what it makes due now. Both drafts are of the state after it.
    void pair(const Entry& old, std::span<const Entry> again, const Draft& was, const Draft& now);

    /// The same roll for the same subject if that is due, else the one that has taken its place, else null.
    [[nodiscard]] const DueItem* heirOf(const DueItem& old, const std::vector<DueItem>& due) const;
    /// Makes an action that answered the old item answer its heir, with the inputs that the heir now passes on.
    void readdress(Action& action, const DueItem& old, const DueItem& heir, const Draft& now) const;
    /// Notes the roles that another subject now fills, so that what was owed by the first can pass to the second.
    void noteRecasting(const Action& old, const Action& again, const Draft& now);
    /// The ids of the subjects whose rolls may have moved, each with where to.
    [[nodiscard]] const std::map<std::string, std::string>& moves() const { return moves_; }

private:
    [[nodiscard]] bool isSameRoll(const DueItem& old, const DueItem& item) const;

    const Counterparts& counterparts_;
    /// By serial, in the game as it was and as it is now.
    std::map<std::int64_t, std::int64_t> heirs_;
    std::map<std::string, std::string> moves_;
    bool hasBegun_ = false;
    bool justRecast_ = false;
};

} // namespace brevet
