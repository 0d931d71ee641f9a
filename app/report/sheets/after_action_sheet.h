#pragma once

#include "app/report/paper/document.h"
#include "app/store/credits.h"
#include "app/table/fortunes.h"
#include "app/table/story.h"

namespace brevet::paper {

/// All that the report is made from. It is not given the game, so it cannot print more than its reader may know.
struct AfterAction {
    Overview overview;
    Credits credits;
    Review review;
    std::map<int, std::vector<Episode>> story;
    /// From set-up to the present turn.
    std::vector<Message> turnHeadings;
    std::vector<QString> scene;
};

void addAfterActionReport(Handout& handout, const AfterAction& account);

} // namespace brevet::paper
