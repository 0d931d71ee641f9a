#include "app/practice/lesson.h"

#include "app/library/library.h"
#include "rules/book/node.h"

#include <map>

namespace brevet {

Lesson readLesson() {
    Lesson lesson{.texts = ownFilesOf(":/data/practice")};
    Problems problems;
    const auto document = parseToml(lesson.texts.front(), problems);
    if (!document) {
        throw Refusal(problems.front().message());
    }
    const auto words = [](const Node& block, std::string_view key) {
        return block.find(key) != nullptr ? bookPhrase(block.textOf(key)) : Message();
    };
    lesson.title = words(*document, "title");
    lesson.about = words(*document, "about");
    lesson.endTitle = words(*document, "end_title");
    lesson.farewell = words(*document, "farewell");
    lesson.outOfPlay = words(*document, "out_of_play");
    lesson.seed = std::stoull(document->textOf("seed"));
    const std::map<std::string, Lesson::Feat> feats{
        {"action", Lesson::Feat::Action}, {"called-throw", Lesson::Feat::CalledThrow}, {"undo", Lesson::Feat::Undo}};
    for (const auto& step : document->find("step")->children) {
        lesson.steps.push_back({feats.at(step.textOf("waits_for")), step.textOf("procedure"), words(step, "title"),
                                words(step, "about"), words(step, "mouse"), words(step, "keys"), words(step, "praise"),
                                words(step, "slip"), words(step, "uncalled")});
    }
    return lesson;
}

BookPtr practiceScenario() {
    return openBook(":/data/practice/scenario");
}

} // namespace brevet
