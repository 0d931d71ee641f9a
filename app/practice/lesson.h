#pragma once

#include "rules/book/book.h"

namespace brevet {

/// The practice turn as data/practice has it: its words, and what each step waits for.
struct Lesson {
    enum class Feat { Action, CalledThrow, Undo };

    struct Step {
        Feat waitsFor = Feat::Action;
        /// The procedure of the action or throw.
        std::string procedure;
        Message title;
        Message about;
        Message byMouse;
        Message byKeys;
        /// Said once it is done.
        Message praise;
        /// Said when something else is done instead.
        Message slip;
        /// Said when the dice were rolled and not called.
        Message uncalled;
    };

    Message title;
    Message about;
    std::vector<Step> steps;
    Message endTitle;
    Message farewell;
    /// Said while the game is back in set-up, or over.
    Message outOfPlay;
    std::uint64_t seed = 0;
    /// They hold its translations.
    BookTexts texts;
};

Lesson readLesson();
BookPtr practiceScenario();

} // namespace brevet
