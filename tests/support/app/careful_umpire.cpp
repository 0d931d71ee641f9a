#include "tests/support/app/careful_umpire.h"

#include "rules/core/spelling.h"
#include "rules/play/binding.h"
#include "rules/play/schedule.h"

#include <algorithm>

namespace brevet::tests {
namespace {

bool hasMovedOn(const Action& declared, const Clock& from, const Clock& to) {
    const auto* next = declared.as<act::Next>();
    return next == nullptr || to.ended || to.turn != from.turn || (!next->wholeTurn && to.phase != from.phase);
}

void noteWhatFollowed(const Entry& entry, std::map<std::int64_t, std::string>& after) {
    for (const auto& item : entry.changes.dueAdded) {
        after[item.serial] = entry.action.is<act::Do>() ? entry.action.as<act::Do>()->procedure : "";
    }
}

} // namespace

std::optional<Episode> playEpisode(RandomPlayer& player, const Action& declared) {
    Episode episode{declared, player.oneIn(3)};
    const auto start = player.state;
    std::map<std::int64_t, std::string> after;
    const auto play = [&](const Action& action, const DueItem* owed = nullptr) {
        const auto answer = player.play(action);
        const auto* entry = std::get_if<Entry>(&answer);
        if (entry == nullptr) {
            return false;
        }
        episode.entries.push_back(*entry);
        if (owed != nullptr) {
            episode.byHand.push_back({*owed, action, entry->dice, after[owed->serial]});
        } else {
            episode.loose.insert(episode.loose.end(), entry->dice.begin(), entry->dice.end());
        }
        for (const auto& item : action.is<act::RollAll>() ? entry->changes.dueRemoved : std::vector<DueItem>()) {
            episode.rolledAtOnce.insert(item.procedure);
        }
        noteWhatFollowed(*entry, after);
        return true;
    };
    do {
        bool goesOn = play(declared);
        while (goesOn && !player.state.due.empty()) {
            const auto owed = player.state.due.front();
            const auto plain = actionFor(Draft(*player.book, player.state), owed);
            const bool isPlain = canRollUnasked(*player.book, owed);
            const auto answer = isPlain ? plain : player.actionFor(player.book->procedure(owed.procedure), &owed);
            goesOn = (episode.atOnce && isPlain && play(act::RollAll{})) || (answer && play(*answer, &owed)) ||
                     play(act::Skip{plain.procedure, plain.inputs}, &owed);
        }
        if (!goesOn) {
            player.state = start;
            return std::nullopt;
        }
    } while (!hasMovedOn(declared, start.clock, player.state.clock));
    return episode;
}

CarefulUmpire::End CarefulUmpire::follow(const Action& declared, Episode episode) {
    const auto start = state.clock;
    do {
        if (const auto end = playLoose(declared, episode); end != End::Played) {
            return state.clock == start ? end : End::DiceNeeded;
        }
        for (std::size_t left = 0; left < state.due.size();) {
            const auto owed = state.due[left];
            const bool atOnce = episode.atOnce && canRollUnasked(*book, owed);
            // Nobody can say whether the players would have rolled at once what never came up for them.
            if (atOnce && !episode.rolledAtOnce.contains(owed.procedure)) {
                return End::DiceNeeded;
            }
            const auto end = atOnce ? playLoose(act::RollAll{}, episode) : answer(owed, episode);
            if (end == End::RollOwed && declared.is<act::Do>() && !episode.atOnce) {
                ++left;
            } else if (end != End::Played) {
                return End::DiceNeeded;
            }
        }
    } while (!hasMovedOn(declared, start, state.clock));
    gone += std::ssize(episode.byHand);
    return state.due.empty() ? End::Played : End::RollOwed;
}

CarefulUmpire::End CarefulUmpire::play(const Action& action, const std::vector<Die>& dice, std::vector<Die>* used) {
    const auto answer = perform(*book, state, action, {.recorded = dice});
    const auto* entry = std::get_if<Entry>(&answer);
    if (entry == nullptr) {
        return std::holds_alternative<Refusal>(answer) ? End::Refused : End::DiceNeeded;
    }
    entry->changes.applyTo(state);
    noteWhatFollowed(*entry, after_);
    if (used != nullptr) {
        *used = entry->dice;
    }
    return End::Played;
}

CarefulUmpire::End CarefulUmpire::playLoose(const Action& action, Episode& episode) {
    const bool wasGiven = std::ranges::any_of(
        episode.entries, [&](const Entry& entry) { return entry.action.deed.index() == action.deed.index(); });
    const auto forRight = [&](Die die) {
        die.key = replaced(die.key, "@" + wrong + "/", "@" + right + "/");
        return die;
    };
    auto dice = episode.loose;
    std::ranges::transform(episode.loose, std::back_inserter(dice), forRight);
    std::vector<Die> used;
    const auto end = wasGiven ? play(action, dice, &used) : End::DiceNeeded;
    for (const auto& die : used) {
        auto thrown = std::ranges::find(episode.loose, die.key, &Die::key);
        if (thrown == episode.loose.end()) {
            thrown = std::ranges::find(episode.loose, die.key, [&](const Die& each) { return forRight(each).key; });
        }
        // No die serves two units.
        if (thrown == episode.loose.end()) {
            return End::DiceNeeded;
        }
        episode.loose.erase(thrown);
    }
    return end;
}

bool CarefulUmpire::isDue(const DueItem& roll) const {
    return std::ranges::any_of(state.due, [&](const DueItem& item) {
        return item.procedure == roll.procedure && item.subject == roll.subject;
    });
}

bool CarefulUmpire::belongsTo(const Value& subject, const std::string& id) const {
    if (!subject.isSubject()) {
        return false;
    }
    const auto& attached = state[subject.subject()].fields[slot::attached];
    return state[attached.isSubject() ? attached.subject() : subject.subject()].id == id;
}

CarefulUmpire::End CarefulUmpire::answer(const DueItem& owed, Episode& episode) {
    auto roll = std::ranges::find_if(episode.byHand, [&](const Episode::Roll& each) {
        return each.owed.procedure == owed.procedure && each.owed.subject == owed.subject &&
               (!book->procedure(owed.procedure).eachTime || each.after == after_[owed.serial]);
    });
    if (roll == episode.byHand.end()) {
        roll = std::ranges::find_if(episode.byHand, [&](const Episode::Roll& each) {
            return each.owed.procedure == owed.procedure && !isDue(each.owed) && belongsTo(each.owed.subject, wrong) &&
                   belongsTo(owed.subject, right);
        });
        if (roll == episode.byHand.end()) {
            return End::RollOwed;
        }
        // What the players chose for one unit, they may not have chosen for the other.
        if (roll->answer.typedInputs().size() > 1) {
            return End::DiceNeeded;
        }
        *roll->answer.inputs() = actionFor(Draft(*book, state), owed).inputs;
        ++moved;
    }
    const auto end = play(roll->answer, roll->dice);
    episode.byHand.erase(roll);
    return end;
}

} // namespace brevet::tests
