#include "app/game/correction.h"

#include "app/game/replay.h"
#include "rules/core/lists.h"

namespace brevet {
namespace {

bool hasInputs(const Record& record) {
    const auto& action = record.entry.action;
    return record.kind == Record::Kind::Action && !action.is<act::Start>() && !action.is<act::Revise>();
}

int entryInForce(const Game& game, int entry) {
    const int standing = game.history().standingFor(entry);
    if (standing == 0) {
        throw Refusal(phrase("Entry {number} has been undone or struck.").with("number", entry));
    }
    return standing;
}

int entryToCorrect(const Game& game, int entry) {
    if (!hasInputs(game.record(entry))) {
        throw Refusal(phrase("Entry {number} has no inputs to correct.").with("number", entry));
    }
    return entryInForce(game, entry);
}

int entryToStrike(const Game& game, int entry) {
    const auto record = game.record(entry);
    if (record.kind != Record::Kind::Action || record.entry.action.is<act::Start>()) {
        throw Refusal(phrase("Entry {number} cannot be struck: only an action after the game’s start can.")
                          .with("number", entry));
    }
    return entryInForce(game, entry);
}

/// The record in force that the correction starts from.
int checkedEntryOf(const Game& game, const Correction& correction) {
    const int entry =
        correction.strikes ? entryToStrike(game, correction.entry) : entryToCorrect(game, correction.entry);
    for (const auto* numbers : {&correction.keep, &correction.drop}) {
        for (const int number : *numbers) {
            if (game.history().standingFor(number) < entry) {
                throw Refusal(phrase("Entry {number} is not played again, so it cannot be kept or dropped.")
                                  .with("number", number));
            }
        }
    }
    return entry;
}

void refuseIfStopped(const Game& game, const Correction& correction, const Preview& preview) {
    const auto& last = preview.consequences.back();
    if (last.kind != Consequence::Kind::Refused) {
        return;
    }
    if (preview.refusedEntry() == 0) {
        throw Refusal(last.after);
    }
    const bool wasKept = std::ranges::any_of(correction.keep, [&](int number) {
        return game.history().standingFor(number) == game.history().standingFor(last.entry);
    });
    throw LaterEntryRefused(
        sentences({phrase("Entry {number} would then be refused: {cause}")
                       .with("number", last.entry)
                       .with("cause", last.after),
                   wasKept ? phrase("It cannot be kept, only dropped.") : phrase("Keep it or drop it.")}),
        last.entry);
}

} // namespace

Message Consequence::effect() const {
    if (kind == Kind::Same) {
        return phrase("No change.");
    }
    if (kind == Kind::Dropped) {
        return sentences({phrase("Dropped."), after});
    }
    return kind == Kind::Refused ? phrase("Refused: {cause}").with("cause", after) : after;
}

int Preview::refusedEntry() const {
    return consequences.size() > 1 && consequences.back().kind == Consequence::Kind::Refused ? consequences.back().entry
                                                                                             : 0;
}

bool isCorrectable(const Game& game, const Record& record) {
    return game.history().standingFor(record.number) != 0 && hasInputs(record);
}

Scene sceneBefore(const Game& game, int entry, const JobProgress& progress) {
    auto state = game.state();
    windBack(game, entryInForce(game, entry), state, progress);
    auto book = game.bookAt(state.clock.revision);
    return {std::move(book), std::move(state)};
}

Action mendedAction(const Game& game, int entry, const Inputs& inputs) {
    auto action = game.record(entryToCorrect(game, entry)).entry.action;
    // It has been played, so no declaration waits under that id.
    action.hands.declaration.clear();
    for (const auto& [name, text] : inputs) {
        if (action.is<act::Note>() && name != "note") {
            throw Refusal(phrase("A note is corrected with note=TEXT."));
        }
        if (action.is<act::Note>()) {
            action.note = text;
        } else if (action.inputs() == nullptr) {
            throw Refusal(phrase("Entry {number} has no inputs to correct.").with("number", entry));
        } else if (text.empty()) {
            action.inputs()->erase(name);
        } else {
            (*action.inputs())[name] = text;
        }
    }
    return action;
}

Correction striking(const Game& game, int entry) {
    entryToStrike(game, entry);
    return {.entry = entry, .strikes = true};
}

Preview previewCorrection(const Game& game, const Correction& correction, const JobProgress& progress) {
    return Replay(game, correction, checkedEntryOf(game, correction), std::nullopt, progress).preview;
}

Record applyCorrection(Game& game, const Correction& correction) {
    const auto records = game.commit(
        [&](DiceStream stream) {
            Replay replay(game, correction, checkedEntryOf(game, correction), stream);
            refuseIfStopped(game, correction, replay.preview);
            return std::move(replay.records);
        },
        correction.revised);
    const auto& own = records.front();
    if (records.size() == 1 || records[1].target != own.target) {
        return own;
    }
    auto mended = records[1];
    // Its sentence may say to remove figures, and that must not be done on top of what follows.
    mended.entry.lines.push_back({.kind = Line::Kind::Reminder,
                                  .label = phrase("To put the table right, go only by this:"),
                                  .audience = Audience::umpire()});
    std::ranges::copy_if(own.entry.lines, std::back_inserter(mended.entry.lines),
                         [](const Line& line) { return line.kind == Line::Kind::Reminder; });
    return mended;
}

} // namespace brevet
