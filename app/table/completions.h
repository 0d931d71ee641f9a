#pragma once

#include "app/table/hearing.h"

namespace brevet {

/// What the last word of a quick-entry line could become, each as the whole word.
std::vector<std::string> completionsOf(Hearing hearing, std::string_view line);

} // namespace brevet
