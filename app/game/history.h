#pragma once

#include "app/store/record.h"

namespace brevet {

/// Which records are in force and what undo and redo would do. It keeps a few bytes for each record.
class History {
public:
    struct Item {
        Record::Kind kind = Record::Kind::Action;
        int step = 0;
        int turn = 0;
        /// Undone, or replaced by a correction.
        bool withdrawn = false;
    };

    /// Refuses a record that cannot follow the earlier ones.
    void add(const Record& record);

    [[nodiscard]] int count() const { return static_cast<int>(items_.size()); }
    [[nodiscard]] const Item& operator[](int number) const { return items_.at(static_cast<std::size_t>(number) - 1); }
    [[nodiscard]] bool isActionInForce(int number) const;
    /// The step that undo would take back, or 0. The game's start is not one.
    [[nodiscard]] int stepToUndo() const { return done_.size() > 1 ? done_.back() : 0; }
    /// The Undo record that redo would take back, or 0.
    [[nodiscard]] int undoToRedo() const { return undos_.empty() ? 0 : undos_.back(); }
    [[nodiscard]] std::vector<int> recordsOfStep(int step) const;
    /// The newest action in force, or 0.
    [[nodiscard]] int lastAction() const;

private:
    std::vector<Item> items_;
    std::vector<int> done_;
    std::vector<int> undos_;
};

} // namespace brevet
