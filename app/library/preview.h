#pragma once

#include "rules/book/book.h"

namespace brevet {

/// What can be said of a scenario before it is chosen.
struct ScenarioPreview {
    struct Side {
        Message name;
        /// As 0xRRGGBB.
        std::uint32_t colour = 0;
    };

    /// With the usual options. Empty, like the sides, if the scenario has faults that hide it.
    Message length;
    std::vector<Side> sides;
};

/// Takes the scenario's own files. It loads their rule set only where the length depends on it.
ScenarioPreview previewOf(const BookTexts& own);

} // namespace brevet
