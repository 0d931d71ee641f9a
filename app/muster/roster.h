#pragma once

#include "rules/book/book.h"
#include "rules/book/reading.h"

namespace brevet {

namespace limits {
constexpr std::size_t rosterBytes = std::size_t{1024} * 1024;
} // namespace limits

/// A side, command, leader or unit of an order of battle.
struct RosterEntry {
    Kind kind = Kind::Unit;
    std::string name;
    /// The position of its command or side, which always comes earlier.
    std::optional<std::size_t> parent;
    RosterFields fields;
    /// The ids of the fields that the text did not state.
    std::set<std::string> assumed;
    /// Where it was read, or 0.
    int line = 0;
};

struct UnreadLine {
    int line = 0;
    std::string text;
};

struct RosterWarning {
    /// The first line that it concerns.
    int line = 0;
    Message text;
};

/// An order of battle that belongs to no scenario yet.
struct Roster {
    std::vector<RosterEntry> entries;
    std::vector<UnreadLine> unread;
    std::vector<RosterWarning> warnings;

    [[nodiscard]] std::int64_t count(Kind kind) const;
    /// The name of the entry's command or side; empty if it has none.
    [[nodiscard]] std::string nameAbove(const RosterEntry& entry, Kind kind) const;
    /// The positions of the entries, each followed by all that is under it: leaders, units, then commands.
    [[nodiscard]] std::vector<std::size_t> treeOrder() const;
    /// Drops the entries that `unwanted` picks by position. What was under one moves up a level.
    void drop(const std::function<bool(std::size_t)>& unwanted);
    /// Keeps only what is under the side of this name, if there are several sides. Refuses a name that none has.
    void keepSide(std::string_view name);
};

/// A field's value for people: an option is given by its label.
Message rosterWording(const Value& value, const Type& type);
/// "Col. Amos T. Quill, Jr." gives "Quill".
std::string surnameOf(std::string_view name);

} // namespace brevet
