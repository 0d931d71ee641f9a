#include "app/table/moving_on.h"

#include "rules/core/lists.h"
#include "rules/play/schedule.h"
#include "rules/play/status.h"
#include "rules/play/transition.h"

namespace brevet {
namespace {

/// The phases of other sides that lie between the draft's clock and this one.
std::vector<Message> othersPhasesBefore(Draft draft, const Clock& after) {
    const auto before = draft.clock;
    const auto active = sideOfPhase(draft.book(), before, before.phase);
    const bool turnIsOver = after.turn != before.turn || after.ended || after.called;
    const auto end = turnIsOver ? draft.book().phases.size() : after.phase + (after.closing ? 1 : 0);
    std::vector<Message> names;
    for (auto phase = before.phase + 1; !turnEndsNext(draft.book(), before) && phase < end; ++phase) {
        draft.clock = before.at(before.turn, phase);
        if (const auto side = sideOfPhase(draft.book(), before, phase); side.isSubject() && side != active) {
            names.push_back(phaseName(draft, Viewer::umpire()));
        }
    }
    return names;
}

} // namespace

Message surpriseIn(const Book& book, const State& state, act::Next next) {
    const Draft draft(book, state);
    const auto lastTurn = lastTurnOf(draft);
    if (state.clock.called || !(next.wholeTurn || (lastTurn && *lastTurn <= state.clock.turn))) {
        return {};
    }
    // Dice of its own show how far rolling could take it, and tell nothing of the game's.
    const auto answer = perform(book, state, asking(next), {.stream = DiceStream{}});
    const auto* entry = std::get_if<Entry>(&answer);
    if (entry == nullptr) {
        return {};
    }
    const auto& after = entry->changes.clockAfter;
    std::vector<Message> said;
    if (auto skipped = othersPhasesBefore(draft, after); !skipped.empty()) {
        said.push_back(phrase("This skips: {phases}.").with("phases", listOf(std::move(skipped))));
    }
    if (after.ended || after.called) {
        said.push_back(phrase("This ends the game."));
    }
    return said.empty() ? Message() : sentences(std::move(said));
}

Message checksPassedOver(const Book& book, const State& state) {
    const auto answer = perform(book, state, act::Next{.owed = Owed::Skip}, {.stream = DiceStream{}});
    const auto* entry = std::get_if<Entry>(&answer);
    if (entry == nullptr || !entry->changes.clockAfter.closing || entry->changes.dueAdded.empty()) {
        return {};
    }
    const Draft draft(book, state);
    return phrase("The end of this phase (F7) would still bring up: {what}.")
        .with("what",
              listOf(mapped(entry->changes.dueAdded, [&](const DueItem& item) { return describe(draft, item); })));
}

Message onwardLabel(const Draft& draft, bool isLastTurn) {
    const auto& phases = draft.book().phases;
    const auto& clock = draft.clock;
    const bool endsTurn = turnEndsNext(draft.book(), clock);
    if (clock.phase == 0) {
        return phrase("Begin turn 1");
    }
    if (endsTurn && isLastTurn) {
        return phrase("End the game");
    }
    if (clock.order.onward == OrderOfPlay::Onward::SamePhase) {
        return phrase("Next to act");
    }
    if (const auto side = sideOfPhase(draft.book(), clock, clock.phase);
        side.isSubject() && clock.order.onward == OrderOfPlay::Onward::NextPhase &&
        std::ranges::count(phases, side, &Phase::side) == 1) {
        return phrase("End {side} phase").with("side", draft.nameOf(side.subject()));
    }
    return endsTurn ? phrase("End the turn") : phrase("Next phase");
}

} // namespace brevet
