#pragma once

#include "app/table/roster_folds.h"
#include "forms/armies/row_layout.h"

namespace brevet {

/// The rows of one army card from top to bottom. A row is worded and set only when it is asked for, and until then has
/// the usual height of its kind.
class RowStrip {
public:
    explicit RowStrip(const RosterRows& rows) : rows_(rows) {}

    /// Found lines are never folded.
    void setLines(std::vector<RosterLine> lines, bool areFound);
    void setMeasure(int width, bool isCompact);
    /// Each row is worded again when next asked for, and set again if its words have changed.
    void doubtWords() { ++edition_; }
    /// Call after a change to the folds.
    void stack();

    [[nodiscard]] const std::vector<RosterLine>& allLines() const { return lines_; }
    [[nodiscard]] int count() const { return static_cast<int>(shown_.size()); }
    [[nodiscard]] const RosterLine& line(int row) const { return lines_[shown_[static_cast<std::size_t>(row)]]; }
    [[nodiscard]] bool isFolded(const RosterLine& line) const { return !areFound_ && folds.isFolded(line); }
    /// The top of the row after the last is the strip's height.
    [[nodiscard]] int top(int row) const { return tops_[static_cast<std::size_t>(row)]; }
    /// These give count() if there is none.
    [[nodiscard]] int rowAt(int y) const;
    [[nodiscard]] int rowOf(SubjectRef subject) const;
    [[nodiscard]] int rowOf(const RosterLine::Key& key) const;
    /// Brings a row up to date, which may move those below it. Returns whether it looks otherwise now.
    bool prepare(int row);
    /// Of a row that has been prepared.
    [[nodiscard]] const RowLayout& layout(int row) const { return set_.at(line(row).key()).layout; }

    RosterFolds folds;

private:
    struct SetRow {
        RowLayout layout;
        int edition = 0;
        bool isFolded = false;
    };

    bool set(const RosterLine& line);
    [[nodiscard]] int heightOf(const RosterLine& line) const;

    const RosterRows& rows_;
    std::vector<RosterLine> lines_;
    bool areFound_ = false;
    int width_ = 0;
    bool isCompact_ = false;
    int unitHeight_ = 0;
    int headingHeight_ = 0;
    int edition_ = 0;
    std::vector<std::size_t> shown_;
    std::vector<int> tops_{0};
    std::map<RosterLine::Key, SetRow> set_;
};

} // namespace brevet
