#include "app/practice/coach.h"

#include <algorithm>

namespace brevet {

std::unique_ptr<Game> startPracticeGame(const QString& path, const Lesson& lesson) {
    auto game = Game::create(path, *practiceScenario(), "", {}, lesson.seed);
    game->act(act::Next{.owed = Owed::Skip, .meant = true});
    return game;
}

Coach::Coach(Lesson lesson, const Game& game) : lesson_(std::move(lesson)), seen_(game.history().count()) {}

void Coach::follow(const Game& game) {
    const bool wasInPlay = std::exchange(inPlay_, game.state().clock.turn > 0 && !game.state().clock.ended);
    while (seen_ < game.history().count()) {
        const auto record = game.record(++seen_);
        // A correction plays the later actions again, and those are not new deeds.
        if (wasInPlay && inPlay_ && record.number == record.step && step_ < lesson_.steps.size()) {
            judge(record);
        }
    }
}

void Coach::judge(const Record& record) {
    const auto& step = lesson_.steps[step_];
    const auto* deed = record.kind == Record::Kind::Action ? record.entry.action.as<act::Do>() : nullptr;
    const bool isOfItsKind = step.waitsFor == Lesson::Feat::Undo ? record.kind == Record::Kind::Undo
                                                                 : deed != nullptr && deed->procedure == step.procedure;
    const bool isUncalled =
        step.waitsFor == Lesson::Feat::CalledThrow && std::ranges::none_of(record.entry.dice, &Die::typed);
    slipped_ = !isOfItsKind || isUncalled;
    if (slipped_) {
        remark_ = isOfItsKind ? step.uncalled : step.slip;
        return;
    }
    remark_ = step.praise;
    ++step_;
}

Coach::Cue Coach::cue() const {
    if (step_ == lesson_.steps.size()) {
        return {.progress = lesson_.title,
                .title = lesson_.endTitle,
                .remark = remark_,
                .byMouse = lesson_.farewell,
                .isFinished = true};
    }
    const auto& step = lesson_.steps[step_];
    const auto progress = phrase("Step {step} of {steps}")
                              .with("step", static_cast<std::int64_t>(step_) + 1)
                              .with("steps", static_cast<std::int64_t>(lesson_.steps.size()));
    if (!inPlay_) {
        return {.progress = progress, .title = step.title, .remark = lesson_.outOfPlay, .isSlip = true};
    }
    return {progress, step.title, remark_, slipped_, step.byMouse, step.byKeys};
}

} // namespace brevet
