#pragma once

#include "rules/book/texts.h"

namespace brevet {

/// A scenario's own files as one text, with its rule set unless that comes with Brevet. Refuses one that does not load.
std::string packScenario(const BookTexts& ownFiles);

} // namespace brevet
