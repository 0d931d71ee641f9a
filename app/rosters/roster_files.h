#pragma once

#include "rules/roster/roster.h"

#include <QString>

namespace brevet {

/// What a file holds for readRoster().
struct RosterSource {
    std::string text;
    /// Of a game, the id of its rule set.
    std::string rules;
};

/// Whether the file is a Brevet game, going by its first bytes.
bool isGameFile(const QString& path);
/// Opens a text, CSV or .xlsx file, or a game for its survivors, telling them apart by their content.
RosterSource openRosterFile(const QString& path);
/// Writes the whole file or nothing, and never over a game.
void saveRosterFile(const QString& path, const std::string& text);

} // namespace brevet
