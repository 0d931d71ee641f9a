#pragma once

#include "app/game/game.h"
#include "app/game/scene.h"
#include "app/work/background.h"

namespace brevet {

/// Resolves an entry again with mended inputs and the same dice, or strikes it, and then resolves every later one
/// with its own. Any number that an entry has had names the one that stands in its place.
struct Correction {
    int entry = 0;
    /// The action as it should have been.
    Action mended;
    /// Dice to replace recorded ones.
    Called typed;
    /// Later entries that would be refused: kept by overruling (and by rolling what has come due), or dropped.
    std::set<int> keep;
    std::set<int> drop;
    /// Changed charts to take up just before the entry.
    BookPtr revised;
    /// The entry should not have been made at all.
    bool strikes = false;
};

/// What a correction would do to one entry.
struct Consequence {
    enum class Kind { Same, Changed, Dropped, NeedsDice, Refused };

    /// Its number in the log.
    int entry = 0;
    Kind kind = Kind::Same;
    Message before;
    /// The new summary, the refusal, or why it goes with its cause.
    Message after;

    /// What becomes of the entry, in words.
    [[nodiscard]] Message effect() const;
};

struct Preview {
    /// The first is of the corrected entry.
    std::vector<Consequence> consequences;
    /// What the umpire would have to do on the table. Empty where the preview stops short.
    std::vector<Message> onTheTable;

    /// The later entry that must be kept or dropped before the correction can go on, or 0.
    [[nodiscard]] int refusedEntry() const;
};

/// A correction has stopped at a later entry, which the umpire must keep or drop.
class LaterEntryRefused : public Refusal {
public:
    LaterEntryRefused(Message why, int number) : Refusal(std::move(why)), entry(number) {}

    int entry;
};

/// Whether the entry, or one in its place, is an action in force that has anything to mend.
bool isCorrectable(const Game& game, const Record& record);
/// The book and state on which an entry in force was resolved.
Scene sceneBefore(const Game& game, int entry, const JobProgress& progress = {});
/// The entry's action with these inputs laid over its own. An empty value takes one away.
Action mendedAction(const Game& game, int entry, const Inputs& inputs);
/// Refuses an entry that cannot be struck.
Correction striking(const Game& game, int entry);
/// Draws no dice, so it ends at the first entry that would need new ones, as it does at the first refusal.
Preview previewCorrection(const Game& game, const Correction& correction, const JobProgress& progress = {});
/// One transaction and one step of undo. Returns the mended entry's new record, or else the correction's own, with
/// what to do on the table among its reminders.
Record applyCorrection(Game& game, const Correction& correction);

} // namespace brevet
