#include "rules/play/rolls.h"

#include "rules/core/limits.h"
#include "rules/core/spelling.h"

#include <fmt/core.h>

namespace brevet {

Thrown throwDice(const Roll& roll, Context& context, DiceCup& cup, const Die& like) {
    std::vector<Number> totals;
    std::vector<std::string> shown;
    for (const auto& formula : roll.pools) {
        const auto pool = formula.evaluate(context);
        std::vector<int> faces;
        std::vector<std::string> digits;
        for (int index = 0; index < pool.count; ++index) {
            auto die = like;
            die.key += fmt::format("/{}.{}", totals.size(), index);
            die.sides = pool.sides;
            faces.push_back(cup.draw(std::move(die)));
            digits.push_back(std::to_string(faces.back()));
        }
        totals.emplace_back(pool.read(faces));
        shown.push_back("[" + join(digits, " ") + "]");
    }
    context.dice = totals;
    const auto total = roll.total.evaluate(context).number();
    context.dice = {};
    const bool plainSum = totals.size() == 1 && !roll.pools.front().hitsOn;
    return {total, join(shown, " "), plainSum ? std::optional(totals.front()) : std::nullopt};
}

std::map<Number, Chance> weighRoll(const Roll& roll, Context& context) {
    std::vector<std::vector<PoolTotal>> pools;
    std::size_t combinations = 1;
    for (const auto& formula : roll.pools) {
        const auto pool = formula.evaluate(context);
        const auto dice = static_cast<std::size_t>(pool.count);
        const auto totals = 1 + dice * static_cast<std::size_t>(pool.hitsOn ? 1 : pool.sides - 1);
        combinations *= totals;
        if (combinations > limits::oddsOutcomes * 4) {
            throw TooManyOutcomes();
        }
        context.situation.spend(dice * totals / 2);
        pools.push_back(distribution(pool));
    }
    context.situation.spend(combinations * 2);
    std::map<Number, Chance> weighed;
    std::vector<Number> totals(pools.size());
    context.dice = totals;
    const std::function<void(std::size_t, const Chance&)> weigh = [&](std::size_t depth, const Chance& chance) {
        if (depth == pools.size()) {
            weighed[roll.total.evaluate(context).number()] += chance;
            return;
        }
        for (const auto& possible : pools[depth]) {
            totals[depth] = possible.total;
            weigh(depth + 1, chance * possible.chance);
        }
    };
    weigh(0, {1, 1});
    context.dice = {};
    return weighed;
}

} // namespace brevet
