#pragma once

#include "app/game/game.h"
#include "rules/play/side_view.h"

namespace brevet {

/// One entry as one viewer may read it.
struct LogItem {
    /// A side's log has its own numbering, so that gaps count no secrets.
    int number = 0;
    int turn = 0;
    QString time;
    Record::Kind kind = Record::Kind::Action;
    bool undone = false;
    bool house = false;
    Message summary;
    /// Warnings and reminders, which even a brief log shows.
    std::vector<Line> remarks;
    /// The rest, in order.
    std::vector<Line> working;
};

/// What the viewer may read of an entry that need not be in a game. Its summary is empty if that is nothing.
LogItem logItemOf(const Entry& entry, const Viewer& viewer);
LogItem logItemOf(const Game& game, const Record& record, const Viewer& viewer);
/// Every entry that the viewer may read, of one turn or of all, by turn.
std::vector<LogItem> logOf(const Game& game, const Viewer& viewer, std::optional<int> turn = {});

/// "Set-up", or "Turn 3, 06:00".
Message turnHeading(const Book& book, int turn);
/// The quiet mark beside a line: "house", "yours", or nothing for what the sources support.
QString basisMark(Basis basis);
Message houseNotice();
/// The lines as aligned plain text.
QString workingText(const std::vector<Line>& lines, const QString& indent = "  ");
/// Summary, remarks and, if `full`, the working.
QString itemText(const LogItem& item, bool full, const QString& indent = "  ");
QString logText(const Game& game, const std::vector<LogItem>& items, bool full);

} // namespace brevet
