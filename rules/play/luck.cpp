#include "rules/play/luck.h"

#include "rules/core/limits.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"

#include <fmt/core.h>

#include <algorithm>
#include <map>
#include <numeric>

namespace brevet {

std::vector<Thrown> Throwing::roll(const Roll& roll, Context& context, const Die& like) {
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
            faces.push_back(cup_.draw(std::move(die)));
            digits.push_back(std::to_string(faces.back()));
        }
        totals.emplace_back(pool.read(faces));
        shown.push_back("[" + join(digits, " ") + "]");
    }
    context.dice = totals;
    const auto total = roll.total.evaluate(context).number();
    context.dice = {};
    const bool plainSum = totals.size() == 1 && !roll.pools.front().hitsOn;
    return {{total, {1, 1}, join(shown, " "), plainSum ? std::optional(totals.front()) : std::nullopt}};
}

std::vector<Dealt> Throwing::shuffle(std::size_t cards, std::size_t places, const std::string& key) {
    std::vector<std::size_t> free(places);
    std::iota(free.begin(), free.end(), 0);
    Dealt dealt;
    while (dealt.places.size() < cards) {
        const auto sides = static_cast<int>(free.size());
        const int face = cup_.draw({.key = fmt::format("{}/deal{}", key, sides), .sides = sides, .shuffles = true});
        const auto drawn = free.begin() + (face - 1);
        dealt.places.push_back(*drawn);
        free.erase(drawn);
    }
    return {std::move(dealt)};
}

std::vector<Thrown> Weighing::roll(const Roll& roll, Context& context, const Die& /*like*/) {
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
    return mapped(weighed, [](const auto& way) { return Thrown{way.first, way.second}; });
}

std::vector<Dealt> Weighing::shuffle(std::size_t cards, std::size_t places, const std::string& /*key*/) {
    std::size_t count = 1;
    for (std::size_t card = 0; card < cards; ++card) {
        count *= places - card;
        if (count > limits::oddsOutcomes) {
            throw TooManyOutcomes();
        }
    }
    std::vector<std::size_t> order(places);
    std::iota(order.begin(), order.end(), 0);
    const auto undealt = order.begin() + static_cast<std::ptrdiff_t>(cards);
    std::vector<Dealt> ways;
    do {
        ways.push_back({{order.begin(), undealt}, {1, count}});
        // Passes over the orders that differ only among the places left empty.
        std::reverse(undealt, order.end());
    } while (std::ranges::next_permutation(order).found);
    return ways;
}

} // namespace brevet
