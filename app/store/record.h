#pragma once

#include "rules/play/entry.h"

namespace brevet {

/// One row of a game's record, which is only ever appended to.
struct Record {
    /// A Correction takes the game back to before the corrected entry; the actions resolved again follow it.
    /// The numbers go into each record's checksum.
    enum class Kind { Action = 0, Undo = 1, Redo = 2, Correction = 3 };

    int number = 0;
    Kind kind = Kind::Action;
    /// The number of the first record of the undo step that it is part of.
    int step = 0;
    /// Undo and Redo: the step. Correction: the corrected entry. An action resolved again: its earlier self.
    int target = 0;
    /// The records that it takes out of force, and those that it puts back.
    std::vector<int> withdraws;
    std::vector<int> restores;
    Entry entry;
    /// An action resolved again with the result that it had. The log shows it in the place of its earlier self.
    bool repeats = false;
};

} // namespace brevet
