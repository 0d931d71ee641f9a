#pragma once

#include "rules/book/texts.h"

#include <QString>

namespace brevet {

// The parts from which textsOf() puts a book together, for those who check or edit them.

/// The folder or file that an id or a path stands for.
QString pathOfBook(const QString& idOrPath);
/// The files that are there, without the rule set that they only name.
BookTexts ownFilesOf(const QString& idOrPath);
BookTexts ruleSetFiles(const std::string& id);
/// Lays a scenario's files over the rule set that they name. Nothing, and a problem, if there is no such rule set.
BookTexts withItsRules(BookTexts own, Problems& problems);

} // namespace brevet
