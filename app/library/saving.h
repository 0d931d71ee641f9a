#pragma once

#include <QString>

#include <string_view>

namespace brevet {

bool isGameFile(const QString& path);
/// Writes all of the file or leaves the earlier one whole. It never replaces a game.
void saveWholeFile(const QString& path, std::string_view bytes);
/// For what is not itself a book: refuses a path that holds a scenario or a rule set.
void refuseToReplaceBook(const QString& path);

} // namespace brevet
