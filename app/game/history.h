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
        /// It was resolved again with the result that it had, so the log gives it no line of its own.
        bool repeats = false;
        /// The number under which the log shows it.
        int shownAs = 0;
        /// The newest record that resolved it again, or 0.
        int successor = 0;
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
    /// The action in force that is this one or has taken its place, or 0 if it was undone or struck.
    [[nodiscard]] int standingFor(int number) const;
    /// The record that holds what the log shows on this one's line: itself, or its latest repetition.
    [[nodiscard]] int latestOf(int number) const;
    /// The entry that made this item of the present due list due, by its number in the log.
    [[nodiscard]] std::optional<int> causeOf(const DueItem& item) const;

private:
    /// 0 if there is none, or the correction that made it is undone.
    [[nodiscard]] int successorOf(int number) const;

    std::vector<Item> items_;
    std::vector<int> done_;
    std::vector<int> undos_;
    /// The actions that gave out each serial of the due list. A serial is used again once it is free.
    std::map<std::int64_t, std::vector<int>> madeDue_;
};

} // namespace brevet
