#include "app/game/redeal.h"

#include "rules/core/lists.h"

#include <numeric>

namespace brevet {

std::optional<SubjectRef> Redeal::earlierSelfOf(SubjectRef subject, const Situation& situation) const {
    if (indexOf(subject) < now_.subjects.size()) {
        return counterparts_.earlierSelfOf(subject);
    }
    for (auto index = dealt_.subjects.size() - old_.changes.created.size(); index < dealt_.subjects.size(); ++index) {
        const auto isSame = [&](std::size_t fieldSlot) {
            return dealt_.subjects[index].fields[fieldSlot] == situation.stored(subject, fieldSlot);
        };
        if (isSame(slot::name) && isSame(slot::side)) {
            return subjectAt(index);
        }
    }
    return std::nullopt;
}

std::vector<std::size_t> Redeal::placesFor(const Deal& deal, const Situation& situation, std::size_t luck) const {
    const auto earlierSelf = [&](const Value& each) { return earlierSelfOf(each.subject(), situation); };
    const auto cards = mapped(deal.cards, earlierSelf);
    const auto unplaced = deal.hands.size();
    std::vector<std::size_t> places(cards.size(), unplaced);
    // A card with no place takes a hand that is new or has lost its own, else a dummy, and last of all one that a
    // later entry has touched.
    enum Choice : std::size_t { Unused, Untouched, Touched };
    std::array<std::vector<std::size_t>, 3> free;
    for (std::size_t place = 0; place < deal.hands.size(); ++place) {
        const auto hand = earlierSelf(deal.hands[place]);
        const auto held = hand ? dealt_[*hand].fields[deal.fieldSlot] : Value();
        const auto card = held.isSubject() ? std::ranges::find(cards, std::optional(held.subject())) : cards.end();
        const auto index = static_cast<std::size_t>(card - cards.begin());
        if (card != cards.end() && places[index] == unplaced) {
            places[index] = place;
        } else if (hand && dealt_[*hand] != latest_[*hand]) {
            free[Touched].push_back(place);
        } else {
            free[!hand || held.isSubject() ? Unused : Untouched].push_back(place);
        }
    }
    for (auto& place : places) {
        if (place == unplaced) {
            auto& best = *std::ranges::find_if(free, [](const auto& hands) { return !hands.empty(); });
            const auto chosen = best.begin() + static_cast<std::ptrdiff_t>(luck % best.size());
            luck /= best.size();
            place = *chosen;
            best.erase(chosen);
        }
    }
    return places;
}

void Redeal::dealing(const Deal& deal, const Situation& situation) {
    const auto stem = deal.key + "/deal";
    const auto thrown = filtered(old_.dice, [&](const Die& die) { return die.shuffles && die.key.starts_with(stem); });
    if (thrown.empty() || !std::ranges::all_of(deal.cards, &Value::isSubject)) {
        return;
    }
    // The old faces are a secret, so they serve as chance, and a preview shows the deal that will be made.
    std::size_t luck = 0;
    for (const auto& die : thrown) {
        luck = luck * 1009 + static_cast<std::size_t>(die.face);
        replaced_.insert(die.key);
    }
    std::vector<std::size_t> free(deal.hands.size());
    std::iota(free.begin(), free.end(), 0);
    for (const auto place : placesFor(deal, situation, luck)) {
        const auto drawn = std::ranges::find(free, place);
        faces_.push_back({.key = stem + std::to_string(free.size()),
                          .sides = static_cast<int>(free.size()),
                          .face = static_cast<int>(drawn - free.begin()) + 1,
                          .shuffles = true});
        free.erase(drawn);
    }
}

std::vector<Die> Redeal::stacked(std::vector<Die> recorded) const {
    std::erase_if(recorded, [&](const Die& die) { return replaced_.contains(die.key); });
    recorded.insert(recorded.end(), faces_.begin(), faces_.end());
    return recorded;
}

} // namespace brevet
