#pragma once

#include "app/muster/roster.h"

#include <QString>

namespace brevet {

/// What a file holds for readRoster().
struct RosterSource {
    std::string text;
    /// Of a game, the id of its rule set.
    std::string rules;
};

/// Opens a text, CSV or .xlsx file, or a game for its survivors, telling them apart by their content.
RosterSource openRosterFile(const QString& path);
/// Writes the whole file or nothing, and never over a game.
void saveRosterFile(const QString& path, const std::string& text);

} // namespace brevet
