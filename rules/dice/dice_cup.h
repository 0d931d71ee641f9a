#pragma once

#include "rules/core/message.h"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <vector>

namespace brevet {

/// Where a game's own dice stand. The same seed and position give the same faces, and a copy moves nothing.
struct DiceStream {
    std::uint64_t seed = 0;
    std::uint64_t position = 0;

    static DiceStream fromEntropy();
};

struct Die {
    /// Step, subject and index: how a correction finds this die again.
    std::string key;
    int sides = 0;
    int face = 0;
    bool typed = false;
    /// The id of the side that threw it, if one did.
    std::string side;
    /// What it is thrown for. Forms show this; the record does not keep it.
    Message label;
    /// Drawn to shuffle secrets: never typed, shown or tallied.
    bool shuffles = false;
};

/// The faces offered to one action, in order of precedence.
struct Dice {
    /// Real dice in the order in which they are rolled; a gap is rolled.
    std::vector<std::optional<int>> typed;
    /// The faces of an entry that is being resolved again.
    std::vector<Die> recorded;
    /// Without one, an action that is short of faces answers with the dice that it needs.
    std::optional<DiceStream> stream;
};

/// Reads "3,4,3,4" or "3 4 _ 4", where _ is a die to be rolled and 00 is 100.
std::vector<std::optional<int>> parseFaces(std::string_view text);

/// Hands out the faces of one action and remembers them.
class DiceCup {
public:
    explicit DiceCup(Dice dice);
    ~DiceCup();

    /// With no source for the face, it stands in the highest one and counts the cup as short.
    int draw(Die die);
    void refuseSpareFaces() const;

    [[nodiscard]] bool isShort() const { return short_; }
    [[nodiscard]] const std::vector<Die>& thrown() const { return thrown_; }
    [[nodiscard]] std::uint64_t streamPosition() const { return dice_.stream ? dice_.stream->position : 0; }

private:
    struct Generator;
    int roll(int sides);

    Dice dice_;
    std::unique_ptr<Generator> generator_;
    std::vector<Die> thrown_;
    std::size_t typedTaken_ = 0;
    bool short_ = false;
};

} // namespace brevet
