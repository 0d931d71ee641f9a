#pragma once

#include "app/game/game.h"
#include "app/game/scene.h"

namespace brevet {

/// Resolves an entry again with mended inputs and the same dice, and then every later one with its own.
struct Correction {
    int entry = 0;
    /// The action as it should have been.
    Action mended;
    /// Faces to replace recorded ones, by position.
    Faces typed;
    /// Later entries that would be refused: kept by overruling (and by rolling what has come due), or dropped.
    std::set<int> keep;
    std::set<int> drop;
    /// Changed charts to take up just before the entry.
    BookPtr revised;
};

/// What a correction would do to one entry.
struct Consequence {
    enum class Kind { Same, Changed, Dropped, NeedsDice, Refused };

    int entry = 0;
    Kind kind = Kind::Same;
    Message before;
    /// The new summary, or the refusal.
    Message after;

    /// What becomes of the entry, in words.
    [[nodiscard]] Message effect() const;
};

/// A correction has stopped at a later entry, which the umpire must keep or drop.
class LaterEntryRefused : public Refusal {
public:
    LaterEntryRefused(Message why, int number) : Refusal(std::move(why)), entry(number) {}

    int entry;
};

/// Whether the entry is an action in force that has anything to mend.
bool isCorrectable(const Game& game, const Record& record);
/// The book and state on which an entry in force was resolved.
Scene sceneBefore(const Game& game, int entry);
/// The entry's action with these inputs laid over its own. An empty value takes one away.
Action mendedAction(const Game& game, int entry, const Inputs& inputs);
/// Draws no dice, so it ends at the first entry that would need new ones, as it does at the first refusal.
std::vector<Consequence> previewCorrection(const Game& game, const Correction& correction);
/// One transaction and one step of undo. Returns the mended entry's new record.
Record applyCorrection(Game& game, const Correction& correction);

} // namespace brevet
