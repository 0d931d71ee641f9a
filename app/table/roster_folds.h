#pragma once

#include "app/table/roster_lines.h"

namespace brevet {

/// Which groups of one army card are folded to a line. A group that holds someone who is named stands open for as long
/// as that lasts. Otherwise the umpire's own choice holds, and failing that idle groups fold, and untouched ones where
/// room is short.
class RosterFolds {
public:
    using Lines = std::vector<RosterLine>;

    [[nodiscard]] bool isFolded(const RosterLine& line) const;
    /// The positions of the lines in view.
    [[nodiscard]] std::vector<std::size_t> shown(const Lines& lines) const;

    void choose(const RosterLine& line, bool folded);
    /// Opens what hides these, and returns whether anything did.
    bool reveal(const Lines& lines, const std::vector<SubjectRef>& named);
    /// Lets go of what was opened for anyone else. Returns whether that changes anything.
    bool revealOnly(const Lines& lines, const std::vector<SubjectRef>& named);
    /// Folds untouched commands, the last first, until the lines fit.
    void fit(const Lines& lines, int room, const std::function<int(const RosterLine&)>& heightOf,
             const std::function<bool(SubjectRef)>& isTouched);

private:
    std::map<RosterLine::Key, bool> chosen_;
    std::set<RosterLine::Key> revealed_;
    std::set<RosterLine::Key> squeezed_;
};

} // namespace brevet
