#pragma once

#include "app/text/speech.h"
#include "rules/play/draft.h"

#include <functional>

namespace brevet {

// How the sentences of play are made to read as a story.

bool namesAny(const Message& words, const std::function<bool(SubjectRef)>& matches);
/// A sentence without what it tells the players to do, which is what follows its colon and names nobody.
QString storyText(const Message& sentence, const Speech& speech);
/// Whether the sentence, as the story tells it, ends with this unit's loss of so many points of strength.
bool endsWithLoss(const Message& sentence, SubjectRef unit, Number points);
/// Three or more in a row that differ only in their one name become the first and "The same goes for B and C."
std::vector<Message> withRunsShortened(const std::vector<Message>& said);

} // namespace brevet
