#pragma once

#include "rules/book/texts.h"

namespace brevet {

/// One TOML text that holds all these files word for word, each with its name and layer.
std::string packed(const BookTexts& files);
/// The files inside a packed one, or else the file itself. Refuses a pack that is damaged.
BookTexts unpacked(SourceFile file);

} // namespace brevet
