#pragma once

#include "app/table/roster_lines.h"

namespace brevet {

/// Which groups of one army card are folded to a line. Idle ones start so. A group opens when it becomes active or
/// holds someone who is named, and only the umpire folds it again, so that rows do not slide away under the mouse.
class RosterFolds {
public:
    using Lines = std::vector<RosterLine>;

    [[nodiscard]] bool isFolded(const RosterLine& line) const;
    /// The positions of the lines in view.
    [[nodiscard]] std::vector<std::size_t> shown(const Lines& lines) const;

    /// Call with all the army's lines whenever they change.
    void follow(const Lines& lines);
    void choose(const RosterLine& line, bool folded);
    /// Opens what hides these, and returns whether anything did.
    bool reveal(const Lines& lines, const std::vector<SubjectRef>& named);

private:
    struct Group {
        bool isFolded = false;
        bool isIdle = false;
    };

    Group& groupOf(const RosterLine& line);

    std::map<RosterLine::Key, Group> groups_;
};

} // namespace brevet
