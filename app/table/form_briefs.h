#pragma once

#include "app/game/outlook.h"
#include "rules/play/entry.h"

namespace brevet {

/// A form's working as running text: "MMP of 5th USCT 6: Veteran 4, Disorder +2†". It explains its own dagger.
Message workingInBrief(const std::vector<Line>& lines);

/// The results that can happen. A long run of them is gathered into a few, such as "2–4".
std::vector<OddsBar> oddsInBrief(const std::vector<OddsBar>& bars);

} // namespace brevet
