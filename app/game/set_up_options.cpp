#include "app/game/set_up_options.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/knowledge.h"
#include "rules/play/transition.h"

#include <algorithm>

namespace brevet {
namespace {

bool isInSetUp(const Clock& clock) {
    return clock.turn == 0 && !clock.called && !clock.ended;
}

std::vector<Record> actionsInForce(const Game& game) {
    std::vector<Record> actions;
    for (int number = 1; number <= game.history().count(); ++number) {
        if (game.history().isActionInForce(number)) {
            actions.push_back(game.record(number));
        }
    }
    return actions;
}

/// The sentences of one entry that the other lacks.
std::vector<Message> saidOnlyIn(const Entry& one, const Entry& other) {
    std::vector<Message> said;
    for (const auto& line : one.lines) {
        const auto isAlike = [&](const Line& each) {
            return withoutPositions(each.label) == withoutPositions(line.label);
        };
        if (line.kind == Line::Kind::Result && std::ranges::none_of(other.lines, isAlike)) {
            said.push_back(withoutPositions(line.label));
        }
    }
    return said;
}

/// Set-up as it would have gone under other options.
class SetUpAgain {
public:
    SetUpAgain(const Game& game, const Inputs& options, DiceStream stream)
        : game_(game), book_(*game.book()), stream_(stream) {
        checkOptionsCanChange(game);
        auto actions = actionsInForce(game);
        auto& start = std::get<act::Start>(actions.at(0).entry.action.deed);
        for (const auto& [id, text] : options) {
            start.inputs[id] = text;
        }
        state_ = stateBeforeStart(book_, start.scale, start.inputs);
        // The charts in force hold whatever was taken up on the way.
        state_.clock.revision = game.state().clock.revision;
        records.push_back({.kind = Record::Kind::Correction,
                           .target = actions.front().number,
                           .withdraws = mapped(actions, &Record::number),
                           .entry = {.changes = changesBetween(game.state(), state_)}});
        for (const auto& old : actions) {
            if (!old.entry.action.is<act::Revise>()) {
                replay(old);
            }
        }
        announce();
    }

    std::vector<Record> records;

private:
    void replay(const Record& old) {
        auto answer = perform(book_, state_, old.entry.action, {.recorded = old.entry.dice, .stream = stream_});
        if (const auto* refusal = std::get_if<Refusal>(&answer);
            refusal != nullptr && old.entry.action.is<act::Start>()) {
            throw Refusal(*refusal);
        }
        auto* entry = std::get_if<Entry>(&answer);
        if (entry == nullptr || !isInSetUp(entry->changes.clockAfter)) {
            return tell(Line::Kind::Warning,
                        phrase("Entry {number} no longer applies, and is dropped: {what}")
                            .with("number", game_.history()[old.number].shownAs)
                            .with("what", withoutPositions(old.entry.summaryFor(Viewer::umpire()))));
        }
        std::ranges::move(saidOnlyIn(old.entry, *entry), std::back_inserter(unsaid_));
        std::ranges::move(saidOnlyIn(*entry, old.entry), std::back_inserter(news_));
        stream_.position = entry->streamPosition;
        entry->changes.applyTo(state_);
        auto& record = records.emplace_back(Record{.target = old.number, .entry = std::move(*entry)});
        record.repeats = record.entry.lines == old.entry.lines;
    }

    void announce() {
        const auto& changed = records.front().entry.changes.options;
        if (changed.empty()) {
            throw Refusal(phrase("The options are already so."));
        }
        const Draft draft(book_, state_);
        for (const auto& change : changed) {
            const auto& option = *findById(book_.options, change.id);
            tell(Line::Kind::Result,
                 phrase("The option “{label}” is now {value}.")
                     .with("label", bookPhrase(option.label))
                     .with("value", withoutPositions(describe(change.after, option.type, draft))),
                 Audience::keptBy(option.secretTo));
        }
        if (!unsaid_.empty()) {
            tell(Line::Kind::Reminder, phrase("No longer so: {what}").with("what", sentences(unsaid_)));
        }
        if (!news_.empty()) {
            tell(Line::Kind::Reminder, phrase("New in set-up: {what}").with("what", sentences(news_)));
        }
    }

    void tell(Line::Kind kind, Message what, Audience audience = Audience::umpire()) {
        records.front().entry.lines.push_back(
            {.kind = kind, .label = std::move(what), .audience = std::move(audience)});
    }

    const Game& game_;
    const Book& book_;
    State state_;
    DiceStream stream_;
    std::vector<Message> unsaid_;
    std::vector<Message> news_;
};

} // namespace

bool canChangeOptions(const Game& game) {
    return !game.book()->options.empty() && isInSetUp(game.state().clock);
}

void checkOptionsCanChange(const Game& game) {
    if (!canChangeOptions(game)) {
        throw Refusal(game.book()->options.empty() ? phrase("This game has no set-up options.")
                                                   : phrase("Set-up is over. Undo back to it to change its options."));
    }
}

Record changeOptions(Game& game, const Inputs& options) {
    return game.commit([&](DiceStream stream) { return SetUpAgain(game, options, stream).records; }).front();
}

} // namespace brevet
