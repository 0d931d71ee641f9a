#pragma once

#include "app/game/counterparts.h"
#include "rules/play/entry.h"

namespace brevet {

/// Stacks the shuffles of an entry that is played again, so that each counter stands for what it did, even though
/// there are now more or fewer of them.
class Redeal final : public RuleObserver {
public:
    /// `dealt` is the old game just after the entry, and `latest` the old game at its end. `now` is about to play it.
    Redeal(const Entry& old, const State& dealt, const State& latest, const State& now,
           const Counterparts& counterparts)
        : old_(old), dealt_(dealt), latest_(latest), now_(now), counterparts_(counterparts) {}

    /// Once it has watched the action performed: these dice, with the faces that deal as before.
    [[nodiscard]] std::vector<Die> stacked(std::vector<Die> recorded) const;

    void read(SubjectRef /*subject*/, std::size_t /*fieldSlot*/) override {}
    void askedIfDue(const std::string& /*procedure*/) override {}
    void dealing(const Deal& deal, const Situation& situation) override;

private:
    [[nodiscard]] std::optional<SubjectRef> earlierSelfOf(SubjectRef subject, const Situation& situation) const;
    /// For each card, its position among the hands. `luck` chooses for those that had none.
    [[nodiscard]] std::vector<std::size_t> placesFor(const Deal& deal, const Situation& situation,
                                                     std::size_t luck) const;

    const Entry& old_;
    const State& dealt_;
    const State& latest_;
    const State& now_;
    const Counterparts& counterparts_;
    std::set<std::string> replaced_;
    std::vector<Die> faces_;
};

} // namespace brevet
