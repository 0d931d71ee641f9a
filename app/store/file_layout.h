#pragma once

#include "app/store/database.h"

#include <memory>

namespace brevet {

// The header and tables of a game file, whatever is in them. docs/game-file.md describes them.

/// Lays out the empty tables in a hidden draft, lets `fill` write to that, and only then gives it its name.
/// Never overwrites.
void makeGameFile(const QString& path, const std::function<void(const QString& draftPath)>& fill);
/// Refuses, by name, a missing, truncated, foreign or newer file before SQLite can touch it.
std::unique_ptr<Database> openStrangeFile(const QString& path);
/// For a file that this program has open. It reads only through SQLite, since on Unix closing any other handle on a
/// file would drop the locks of every thread.
std::unique_ptr<Database> openKnownFile(const QString& path);
/// Fills a draft with the game up to this record, and syncs it.
void copyRows(Database& source, const QString& draftPath, int lastRecord);

/// Matches the names of drafts, which a killed program leaves behind.
inline constexpr auto draftPattern = ".brevet-*";

} // namespace brevet
