#pragma once

#include "app/game/game.h"
#include "app/practice/lesson.h"

namespace brevet {

/// Starts the practice game in this file, and takes it to its first turn.
std::unique_ptr<Game> startPracticeGame(const QString& path, const Lesson& lesson);

/// Leads through a lesson. It reads the game's record, so it does not matter how a step was done.
class Coach {
public:
    /// What to say now.
    struct Cue {
        Message progress;
        Message title;
        /// On what was last done.
        Message remark;
        bool isSlip = false;
        Message byMouse;
        Message byKeys;
        bool isFinished = false;
    };

    Coach(Lesson lesson, const Game& game);

    /// Takes in what has been done since it last looked.
    void follow(const Game& game);
    [[nodiscard]] Cue cue() const;

private:
    void judge(const Record& record);

    Lesson lesson_;
    int seen_;
    std::size_t step_ = 0;
    Message remark_;
    bool slipped_ = false;
    bool inPlay_ = true;
};

} // namespace brevet
