#pragma once

#include "rules/play/action.h"
#include "rules/play/draft.h"

namespace brevet {

/// Who is who between a game as it was played and as it is played again. A subject that an entry added may come to
/// have another id or place in the list, or never be added.
class Counterparts {
public:
    /// The subjects that both games start with.
    explicit Counterparts(std::size_t shared);

    /// Pairs the subjects that an entry added with those that it adds now, which end the list in `now`.
    void pair(const std::vector<Subject>& added, std::size_t addedNow, const State& now);

    [[nodiscard]] std::optional<SubjectRef> of(SubjectRef earlier) const { return now_.at(indexOf(earlier)); }
    /// A subject that is gone becomes none, or is left out of its list.
    [[nodiscard]] Value of(const Value& earlier) const;
    [[nodiscard]] std::optional<SubjectRef> earlierSelfOf(SubjectRef subject) const;
    /// The ids that have changed, each with the one in its place.
    [[nodiscard]] const std::map<std::string, std::string>& newIds() const { return newIds_; }

    /// Makes the action name the same subjects as it did. Returns one that it cannot do without and that is gone.
    std::optional<SubjectRef> restate(Action& action, const Draft& was, const Draft& now) const;

private:
    std::optional<SubjectRef> restate(std::string& text, const Type& type, const Draft& was, const Draft& now) const;

    std::vector<std::optional<SubjectRef>> now_;
    std::map<std::string, std::string> newIds_;
    /// For each counter that is no longer dealt, the one that now stands for its unit.
    std::map<SubjectRef, SubjectRef> standIns_;
    bool anyDiffers_ = false;
};

} // namespace brevet
