#include "app/game/retake.h"

#include "app/game/redeal.h"
#include "rules/core/lists.h"

namespace brevet {
namespace {

/// The key that a die thrown for one subject would have for the other. Nothing if the map has no other for it.
std::optional<std::string> keyForAnother(const std::string& key, const std::map<std::string, std::string>& ids) {
    const auto at = key.find('@');
    if (at == std::string::npos) {
        return std::nullopt;
    }
    const auto id = key.substr(at + 1, key.find('/', at) - at - 1);
    return ids.contains(id) ? std::optional(std::string(key).replace(at + 1, id.size(), ids.at(id))) : std::nullopt;
}

const std::vector<Die>* diceIn(const Answer& answer) {
    if (const auto* entry = std::get_if<Entry>(&answer)) {
        return &entry->dice;
    }
    const auto* wanted = std::get_if<NeedsDice>(&answer);
    return wanted != nullptr ? &wanted->dice : nullptr;
}

} // namespace

Answer Retake::withOwnDice(const Action& action, const State& now, std::optional<DiceStream> stream) const {
    auto recorded = old.dice;
    for (auto& die : recorded) {
        die.key = keyForAnother(die.key, counterparts.newIds()).value_or(die.key);
    }
    if (std::ranges::any_of(recorded, &Die::shuffles)) {
        Redeal redeal(old, was, latest, now, counterparts);
        std::ignore = perform(book, now, action, {typed, recorded, stream}, &redeal);
        recorded = redeal.stacked(std::move(recorded));
    }
    auto answer = perform(book, now, action, {typed, recorded, stream});
    const auto* thrown = diceIn(answer);
    // The dice that their own subject no longer throws go to the one that has taken its place.
    std::vector<Die> moved;
    for (const auto& die : recorded) {
        const auto key = keyForAnother(die.key, heirs.moves());
        if (key && thrown != nullptr && std::ranges::count(*thrown, die.key, &Die::key) == 0) {
            moved.emplace_back(die).key = *key;
        }
    }
    if (moved.empty()) {
        return answer;
    }
    recorded.insert(recorded.end(), moved.begin(), moved.end());
    return perform(book, now, action, {typed, recorded, stream});
}

Answer Retake::overruling(Action action, const State& now, std::optional<DiceStream> stream) const {
    if (auto* deed = action.as<act::Do>()) {
        deed->overrule = true;
    }
    auto* next = action.as<act::Next>();
    if (next == nullptr) {
        return withOwnDice(action, now, stream);
    }
    next->owed = Owed::Roll;
    auto answer = withOwnDice(action, now, stream);
    next->owed = Owed::Skip;
    return std::holds_alternative<Refusal>(answer) ? withOwnDice(action, now, stream) : answer;
}

Answer Retake::leavingNewRollsDue(const Action& action, const State& now, std::optional<DiceStream> stream) const {
    std::set<const DueItem*> answered;
    for (const auto& item : old.changes.dueRemoved) {
        answered.insert(heirs.heirOf(item, now.due));
    }
    auto without = now;
    // What the clock brings up belongs to its moment, and cannot be left for later.
    without.due = filtered(now.due, [&](const DueItem& item) {
        return answered.contains(&item) || book.procedure(item.procedure).trigger.timed;
    });
    auto answer = withOwnDice(action, without, stream);
    if (auto* entry = std::get_if<Entry>(&answer)) {
        auto serial = now.due.back().serial;
        for (auto& item : entry->changes.dueAdded) {
            item.serial = ++serial;
        }
        if (entry->changes.clockAfter.ended) {
            entry->changes.dueRemoved = now.due;
        }
    }
    return answer;
}

Answer Retake::resolve(const Action& action, const State& now, std::optional<DiceStream> stream) const {
    auto answer = withOwnDice(action, now, stream);
    if (!std::holds_alternative<Refusal>(answer)) {
        return answer;
    }
    if (kept) {
        return overruling(action, now, stream);
    }
    const bool waitsForWhatIsDue = (action.is<act::Next>() || action.is<act::RollAll>()) && !now.due.empty();
    return waitsForWhatIsDue ? leavingNewRollsDue(action, now, stream) : answer;
}

} // namespace brevet
