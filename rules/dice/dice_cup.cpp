#include "rules/dice/dice_cup.h"

#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <boost/random/mersenne_twister.hpp>
#include <boost/random/seed_seq.hpp>
#include <boost/random/uniform_int_distribution.hpp>

#include <algorithm>
#include <random>

namespace brevet {

struct DiceCup::Generator {
    boost::random::mt19937 engine;
};

DiceStream DiceStream::fromEntropy() {
    std::random_device entropy;
    return {.seed = std::uint64_t{entropy()} << 32U | entropy()};
}

std::vector<std::optional<int>> parseFaces(std::string_view text) {
    const auto listed = replaced(std::string(text), ";", ",");
    // An empty place could be a slip or a die to be rolled, and either way the later faces must not move up.
    const auto packed = ',' + replaced(listed, " ", "");
    if (packed.find(",,") < packed.find_last_not_of(',') && packed.find_last_not_of(',') != std::string::npos) {
        throw Refusal(
            phrase("A face is missing in “{text}”. Write _ for a die that is to be rolled.").with("text", text));
    }
    std::vector<std::optional<int>> faces;
    for (const auto& word : split(replaced(listed, ",", " "), ' ')) {
        const auto face = word == "00" ? Number(100) : Number::parse(word);
        if (word == "_") {
            faces.emplace_back();
        } else if (face && face->isWhole() && *face >= 0 && *face <= limits::sidesOfADie) {
            faces.emplace_back(static_cast<int>(face->floor()));
        } else if (!word.empty()) {
            throw Refusal(phrase("“{face}” is not the face of a die.").with("face", word));
        }
    }
    return faces;
}

DiceCup::DiceCup(Dice dice) : dice_(std::move(dice)) {}

DiceCup::~DiceCup() = default;

int DiceCup::draw(Die die) {
    if (thrown_.size() >= limits::diceInAnAction) {
        throw Refusal(phrase("This action rolls too many dice."));
    }
    const auto index = die.shuffles ? dice_.typed.size() : typedTaken_++;
    const auto recorded = std::ranges::find_if(
        dice_.recorded, [&](const Die& old) { return old.key == die.key && old.sides == die.sides; });
    if (index < dice_.typed.size() && dice_.typed[index]) {
        // A ten-sided die shows its ten as 0.
        die.face = *dice_.typed[index] == 0 && die.sides == 10 ? 10 : *dice_.typed[index];
        die.typed = true;
        if (die.face < 1 || die.face > die.sides) {
            throw Refusal(phrase("A d{sides} cannot show {face}.").with("sides", die.sides).with("face", die.face));
        }
    } else if (recorded != dice_.recorded.end()) {
        die.face = recorded->face;
        die.typed = recorded->typed;
        dice_.recorded.erase(recorded);
    } else if (dice_.stream) {
        die.face = roll(die.sides);
    } else {
        die.face = die.sides;
        short_ = true;
    }
    thrown_.push_back(std::move(die));
    return thrown_.back().face;
}

int DiceCup::roll(int sides) {
    auto& stream = *dice_.stream;
    if (!generator_) {
        // Seeding from the position as well spares a long game from winding the generator forward.
        const auto low = [](std::uint64_t word) { return static_cast<std::uint32_t>(word); };
        boost::random::seed_seq seeds{low(stream.seed), low(stream.seed >> 32U), low(stream.position),
                                      low(stream.position >> 32U)};
        generator_ = std::make_unique<Generator>(Generator{boost::random::mt19937(seeds)});
    }
    ++stream.position;
    return boost::random::uniform_int_distribution<int>(1, sides)(generator_->engine);
}

void DiceCup::refuseSpareFaces() const {
    auto given = dice_.typed.size();
    while (given > 0 && !dice_.typed[given - 1]) {
        --given;
    }
    if (given > typedTaken_) {
        throw Refusal(phrase("Too many dice: {given} given, but this takes {needed}.")
                          .with("given", static_cast<std::int64_t>(given))
                          .with("needed", static_cast<std::int64_t>(typedTaken_)));
    }
}

} // namespace brevet
