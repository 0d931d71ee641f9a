#pragma once

#include "app/table/passings.h"
#include "app/table/story_words.h"

#include <map>

namespace brevet {

/// One exchange that is worth telling: how it began, and what came of it.
struct Episode {
    /// Word each with storyText().
    std::vector<Message> sentences;
    bool house = false;
};

/// What the battle is about, its rules, and the secret plans that the viewer may know: a paragraph each.
std::vector<QString> sceneOf(const Draft& draft, const Viewer& viewer, const Speech& speech);

/// By turn: the results that the book marks as notable with the blows that led to them, heavy losses, the umpire's
/// remarks, objectives changing hands, troops arriving or leaving the fight, and the end. Where the book marks nothing,
/// it tells how sequences came out.
std::map<int, std::vector<Episode>> storyOf(const Game& game, const Viewer& viewer, const JobProgress& progress = {});

} // namespace brevet
