#pragma once

#include "app/table/full_strengths.h"
#include "app/table/roster_lines.h"
#include "app/table/roster_states.h"

namespace brevet {

/// All that one line of an army card says. It is the umpire's, with every secret.
struct RosterRow {
    enum class Shape { Side, Group, Unit, Leader, Thing };

    Shape shape = Shape::Thing;
    /// The number on its label.
    std::string label;
    Message name;
    /// Beside the name: "4 of 6", a side's losses, a command's leader, or what a folded group holds.
    Message aside;
    bool asideIsLeader = false;
    std::vector<RosterBadge> leadersBadges;
    /// For the pips.
    Number strength;
    Number fullStrength;
    std::vector<RosterBadge> badges;
    std::vector<Message> traits;
    /// It is not on the table, and not waiting beside it.
    bool isFaint = false;
    /// Its side's, as 0xRRGGBB.
    std::uint32_t colour = 0;

    /// The whole of it in one line, as it would be read out.
    [[nodiscard]] Message words() const;
    bool operator==(const RosterRow&) const = default;
};

/// Words the lines of a game's army cards.
class RosterRows {
public:
    explicit RosterRows(const Game& game);

    /// Call after each change to the game.
    void follow(const GameChange& change);
    /// A compact unit has only its name, strength and badges.
    [[nodiscard]] RosterRow rowOf(const RosterLine& line, bool isFolded = false, bool isCompact = false) const;

private:
    /// Whether it has lost anything, has a badge of the book's, or has fallen.
    [[nodiscard]] bool isTouched(SubjectRef subject) const { return touched_.contains(subject); }
    void noteState(const Draft& draft, SubjectRef subject);
    void describeUnit(RosterRow& row, const Draft& draft, SubjectRef unit, bool isCompact) const;
    void summarise(RosterRow& row, const Draft& draft, SubjectRef command) const;
    /// "3 fig., 1 sec. lost", or nothing.
    [[nodiscard]] Message lossesOf(const Draft& draft, SubjectRef group) const;

    const Game& game_;
    FullStrengths strengths_;
    std::set<SubjectRef> touched_;
};

} // namespace brevet
