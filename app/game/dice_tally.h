#pragma once

#include "app/game/game.h"

namespace brevet {

/// How each side's dice have fallen, over the actions in force.
class DiceTally {
public:
    struct Row {
        std::string side;
        int sides = 0;
        std::int64_t count = 0;
        std::int64_t sum = 0;

        [[nodiscard]] double average() const;
        /// Fair dice average this close to the middle face 19 times in 20.
        [[nodiscard]] double margin() const;
        [[nodiscard]] double expected() const { return (sides + 1) / 2.0; }
    };

    /// Reads only the records that it has not seen.
    [[nodiscard]] std::vector<Row> rows(const Game& game);

private:
    /// By record number less one.
    std::vector<std::vector<Row>> seen_;
};

} // namespace brevet
