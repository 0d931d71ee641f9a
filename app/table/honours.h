#pragma once

#include "app/table/passings.h"

#include <map>

namespace brevet {

/// A side's finest unit.
struct Honour {
    /// "Finest regiment", or "Finest unit" for the likes of a battery.
    Message title;
    Message name;
    Message reason;
};

/// Finds the unit of each side that cost the enemy most, and of two such the one that lost less. A loss is credited to
/// the first enemy unit that took part in the action. A regiment, which is a unit with the book's first strength, goes
/// before any other. One that lost more than it cost the enemy is passed over. It takes actions newest first.
class HonourRoll {
public:
    void add(const Passing& action, const std::vector<Loss>& losses);
    /// Nothing if none of its units was seen to give as good as it got.
    [[nodiscard]] std::optional<Honour> finestOf(SubjectRef side, const Book& book) const;

private:
    struct Service {
        Message name;
        SubjectRef side{};
        bool isRegiment = false;
        /// By measure.
        std::map<std::size_t, Number> dealt;
    };

    /// Spares each action a search of the roster. The newest action has all the subjects.
    std::map<std::string, SubjectRef> byId_;
    std::map<SubjectRef, Service> services_;
    std::map<std::pair<SubjectRef, std::size_t>, Number> suffered_;
};

} // namespace brevet
