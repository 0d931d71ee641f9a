#pragma once

#include "rules/play/action.h"
#include "rules/play/draft.h"

namespace brevet {

/// One of an action's inputs by its labels: "Range 4.5"", "Target: Cover Farm", or a tick's label alone.
/// With no text it is only the label. What cannot be read stands as it was typed.
Message inputInWords(const Draft& draft, const Action& action, const std::string& name, const std::string& text = "");

} // namespace brevet
