#pragma once

#include "rules/dice/called.h"
#include "rules/play/action.h"
#include "rules/play/draft.h"

namespace brevet {

/// An action with its real dice as they were typed.
struct TypedThrow {
    Action action;
    Called called;
};

/// What has been begun and still lacks dice. None of it is in the game, so this sees that none is lost in silence.
class WaitingThrows {
public:
    /// Keeps the form of a due item as it now stands, in place of any earlier one of that procedure.
    void hold(const Draft& draft, const TypedThrow& typed);
    /// Puts back what was kept for a due item that is asked for with nothing more said.
    [[nodiscard]] TypedThrow resume(const Draft& draft, TypedThrow asked) const;
    [[nodiscard]] bool holds(const DueItem& item) const;
    [[nodiscard]] bool holdsAny() const { return !held_.empty(); }
    /// Forgets the items that are no longer due.
    void follow(const State& state);

    /// Notes that a procedure is taken up, and whether it has to wait. Returns the warning if that abandons another.
    Message takeUp(const Draft& draft, const act::Do& deed, bool waits);
    /// That a declaration has had no dice, or nothing if none is waiting.
    [[nodiscard]] Message unmade() const;
    void dropDeclaration() { declared_ = {}; }

private:
    /// By procedure, as the forms are.
    std::map<std::string, std::pair<DueItem, TypedThrow>> held_;
    /// Something that is not due, such as a volley, so that nothing else would remind the umpire of it.
    Message declared_;
};

} // namespace brevet
