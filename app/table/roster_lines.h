#pragma once

#include "rules/play/draft.h"

namespace brevet {

/// One line of an army card. They are listed each before what is under it.
struct RosterLine {
    /// `Counters` heads a side's counters, and `Objectives` all that is on no side.
    enum class Sort { Subject, Counters, Objectives };
    using Key = std::pair<Sort, SubjectRef>;

    Sort sort = Sort::Subject;
    SubjectRef subject{};
    /// A command's leader shares its line.
    std::optional<SubjectRef> leader;
    /// How many commands are above it.
    int depth = 0;
    /// The position after the last line under it.
    std::size_t end = 0;
    bool isUnit = false;
    /// It heads other lines, and can be folded.
    bool isGroup = false;
    bool hasCommands = false;
    /// A group that starts folded, since nothing in it can act.
    bool isIdle = false;

    [[nodiscard]] Key key() const { return {sort, subject}; }
    [[nodiscard]] bool shows(SubjectRef wanted) const {
        return (sort == Sort::Subject && subject == wanted) || leader == wanted;
    }
};

/// What one card holds. The first side heads it, and any others have lines within it.
struct Army {
    std::optional<SubjectRef> side;
    std::vector<RosterLine> lines;
    /// The first subject that the search itself matches.
    std::optional<SubjectRef> firstMatch;
};

/// The umpire's rosters, dealt to at most four cards. A search is a label number or a part of a name: it keeps what
/// matches with all that is above and under it, even counters and objectives that have gone.
std::vector<Army> armiesOf(const Draft& draft, const std::string& search = "");
/// Whether armiesOf() may now give other lines.
bool reshapesArmies(const FieldChange& change);

} // namespace brevet
