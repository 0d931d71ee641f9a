#include "app/table/roster_lines.h"

#include "app/game/roster_columns.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/labels.h"
#include "rules/play/status.h"

namespace brevet {
namespace {

class LineLister {
public:
    LineLister(const Draft& draft, const std::string& search)
        : draft_(draft), tree_(draft, Knowledge(draft, Viewer::umpire())), search_(folded(search)),
          label_(Number::parse(search)) {}

    void addSide(Army& army, SubjectRef side) {
        if (army.side) {
            army.lines.push_back({.subject = side, .end = army.lines.size() + 1});
        } else {
            army.side = side;
        }
        const bool isMatch = noteMatch(army, side);
        std::vector<SubjectRef> counters;
        for (const auto member : tree_.under(side)) {
            if (draft_.kindOf(member) == Kind::Marker) {
                counters.push_back(member);
            } else {
                add(army, member, 0, isMatch);
            }
        }
        addGroup(army, {.sort = RosterLine::Sort::Counters, .subject = side}, counters, isMatch);
    }

    void addObjectives(Army& army) {
        const auto isNoSide = [&](SubjectRef subject) { return draft_.kindOf(subject) != Kind::Side; };
        addGroup(army, {.sort = RosterLine::Sort::Objectives}, filtered(tree_.under({}), isNoSide), search_.empty());
    }

private:
    [[nodiscard]] bool isGone(SubjectRef subject) const {
        const auto presence = presenceOf(draft_, subject);
        return presence == Presence::Removed || presence == Presence::Absent;
    }

    bool noteMatch(Army& army, SubjectRef subject) const {
        if (search_.empty()) {
            return true;
        }
        const bool isMatch = label_
                                 ? labelNumberOf(draft_, subject) == label_
                                 : folded(draft_.stored(subject, slot::name).text()).find(search_) != std::string::npos;
        if (isMatch && !army.firstMatch) {
            army.firstMatch = subject;
        }
        return isMatch;
    }

    static void close(Army& army, std::size_t place, bool isWanted) {
        army.lines[place].end = army.lines.size();
        army.lines[place].isGroup = army.lines.size() > place + 1;
        if (!isWanted && !army.lines[place].isGroup) {
            army.lines.pop_back();
        }
    }

    void addGroup(Army& army, const RosterLine& head, const std::vector<SubjectRef>& members, bool isUnderMatch) {
        const auto place = army.lines.size();
        army.lines.push_back(head);
        army.lines.back().isIdle = true;
        for (const auto member : members) {
            add(army, member, 0, isUnderMatch);
        }
        close(army, place, false);
    }

    /// Returns whether it is on the table or, for a command, whether any of its units is.
    bool add(Army& army, SubjectRef subject, int depth, bool isUnderMatch) {
        const auto kind = draft_.kindOf(subject);
        if ((kind == Kind::Marker || kind == Kind::Objective) && search_.empty() && isGone(subject)) {
            return false;
        }
        const bool isWanted = noteMatch(army, subject) || isUnderMatch;
        const auto place = army.lines.size();
        const auto leader = leaderOf(subject);
        army.lines.push_back({.subject = subject, .leader = leader, .depth = depth, .isUnit = kind == Kind::Unit});
        const bool hasMatchingLeader = leader && noteMatch(army, *leader);
        bool isActive = kind == Kind::Unit && presenceOf(draft_, subject) == Presence::OnTable;
        for (const auto member : tree_.under(subject)) {
            if (member != leader) {
                isActive = add(army, member, depth + 1, isWanted) || isActive;
                army.lines[place].hasCommands = army.lines[place].hasCommands || draft_.kindOf(member) == Kind::Command;
            }
        }
        army.lines[place].isIdle = kind == Kind::Command && !isActive;
        // Opening an idle corps shows its brigades, and not only its divisions.
        for (auto under = place + 1; army.lines[place].isIdle && under < army.lines.size(); ++under) {
            auto& line = army.lines[under];
            line.isIdle = line.isIdle && (!line.hasCommands || isGone(line.subject));
        }
        close(army, place, isWanted || hasMatchingLeader);
        return isActive;
    }

    /// The first that is listed. Any others have lines of their own.
    [[nodiscard]] std::optional<SubjectRef> leaderOf(SubjectRef command) const {
        const auto& members = tree_.under(command);
        const bool hasOne = !members.empty() && draft_.kindOf(members.front()) == Kind::Leader;
        return hasOne ? std::optional(members.front()) : std::nullopt;
    }

    const Draft& draft_;
    RosterTree tree_;
    std::string search_;
    std::optional<Number> label_;
};

} // namespace

std::vector<Army> armiesOf(const Draft& draft, const std::string& search) {
    constexpr std::size_t mostCards = 4;
    const auto sides = sidesOf(draft.base());
    std::vector<Army> armies(std::clamp<std::size_t>(sides.size(), 1, mostCards));
    LineLister lister(draft, search);
    for (std::size_t index = 0; index < sides.size(); ++index) {
        lister.addSide(armies[index % armies.size()], sides[index]);
    }
    lister.addObjectives(armies[std::min<std::size_t>(1, armies.size() - 1)]);
    return armies;
}

bool reshapesArmies(const FieldChange& change) {
    return change.slot == slot::parent || change.slot == slot::side || change.slot == slot::presence;
}

} // namespace brevet
