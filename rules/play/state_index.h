#pragma once

#include "rules/play/state.h"

namespace brevet {

/// What has been looked up in one state, kept so that nobody goes through the roster for it again.
class StateIndex {
public:
    explicit StateIndex(const State& state) : state_(&state) {}

    [[nodiscard]] bool hasId(const std::string& id);
    [[nodiscard]] bool hasLinks(std::size_t fieldSlot) const { return links_.contains(fieldSlot); }
    /// Those whose field holds the target, in the roster's order. The first question about a field reads everyone's.
    [[nodiscard]] std::vector<SubjectRef> referrers(SubjectRef target, std::size_t fieldSlot);
    /// Forgets what these changes to the state have made untrue.
    void follow(const Changes& applied, const Book& book);

    /// These three are filled by whoever works them out.
    std::map<Kinds, std::vector<SubjectRef>> ofKinds;
    /// By side and field slot.
    std::map<std::pair<SubjectRef, std::size_t>, Value> totals;
    std::map<std::pair<std::string, Kinds>, std::vector<SubjectRef>> searches;

private:
    using Link = std::pair<SubjectRef, SubjectRef>;

    const State* state_;
    /// For a slot, each target with a subject that refers to it, in order.
    std::map<std::size_t, std::vector<Link>> links_;
    std::set<std::string_view> ids_;
};

} // namespace brevet
