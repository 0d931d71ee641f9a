#pragma once

#include "app/store/database.h"

#include <QDir>

#include <memory>

namespace brevet {

// The header and tables of a game file, whatever is in them. docs/developers/game-file.md describes them.

/// Lays out the empty tables in a hidden draft, lets `fill` write to that, syncs it, and only then gives it its name.
/// Never overwrites.
void makeGameFile(const QString& path, const std::function<void(Database& draft)>& fill);
/// Those that a killed program left behind.
void removeAbandonedDrafts(const QDir& folder);
/// Refuses, by name, a missing, truncated, foreign or newer file before SQLite can change it.
std::unique_ptr<Database> openGameFile(const QString& path);
/// Refuses a foreign or newer file, or one with other tables.
void checkLayout(Database& database);
int formatOf(Database& database);
void markAsPresentFormat(Database& database);
/// Fills a draft with the `game` row and the records up to this one.
void copyRows(Database& source, const QString& draftPath, int lastRecord);

} // namespace brevet
