#pragma once

#include "app/game/game.h"
#include "app/table/observation.h"
#include "app/work/background.h"

namespace brevet {

// What one viewer may know of a game's past, as plain data. It is to the log what observation.h is to the state.

/// One entry as one viewer may read it.
struct LogItem {
    /// A side's log has its own numbering, so that gaps count no secrets.
    int number = 0;
    int turn = 0;
    std::string time;
    Record::Kind kind = Record::Kind::Action;
    bool undone = false;
    bool house = false;
    /// Some of its dice were thrown at the table. A side learns that only from the lines that it may read.
    bool called = false;
    Message summary;
    /// Warnings and reminders, which even a brief log shows.
    std::vector<Line> remarks;
    /// The rest, in order.
    std::vector<Line> working;

    bool operator==(const LogItem&) const = default;
};

/// What the viewer may read of an entry that need not be in a game. Its summary is empty if that is nothing.
LogItem logItemOf(const Entry& entry, const Viewer& viewer);
/// Only the umpire's has a number.
LogItem logItemOf(const Game& game, const Record& record, const Viewer& viewer);
/// Every entry that the viewer may read, of one turn or of all, by turn.
std::vector<LogItem> logOf(const Game& game, const Viewer& viewer, std::optional<int> turn = {},
                           const JobProgress& progress = {});
/// What is due, with its causes, and with bands for so many of the first.
std::vector<SeenDue> dueFor(const Game& game, const Viewer& viewer, std::size_t withBands);

} // namespace brevet
