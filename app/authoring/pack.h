#pragma once

#include "rules/book/texts.h"

#include <QString>

namespace brevet {

/// A scenario's own files as one text, with its rule set unless that comes with Brevet. Refuses one that does not load.
std::string packScenario(const BookTexts& ownFiles);

/// Replaces the file in one step, or refuses and leaves it as it was.
void writeAuthorsFile(const QString& path, const std::string& bytes);

} // namespace brevet
