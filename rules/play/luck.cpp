#include "rules/play/luck.h"

#include "rules/core/limits.h"
#include "rules/core/lists.h"
#include "rules/dice/distribution.h"
#include "rules/play/counted_throw.h"
#include "rules/play/status.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <map>
#include <numeric>
#include <utility>

namespace brevet {

namespace {

Number totalWith(const Roll& roll, Context& context, const std::vector<std::int64_t>& poolTotals) {
    const auto totals = mapped(poolTotals, [](std::int64_t total) { return Number(total); });
    context.dice = totals;
    const auto total = roll.total.evaluate(context).number();
    context.dice = {};
    return total;
}

/// Whether the roll tells its pools apart, as 1d6 - 1d6 does and 1d6 + 1d10 does not.
bool tellsPoolsApart(const Roll& roll, const Context& context, const std::vector<Pool>& pools) {
    constexpr std::int64_t mostWaysTried = 1000;
    std::int64_t ways = 1;
    for (const auto& pool : pools) {
        ways = std::min(ways * (pool.most() - pool.least() + 1), mostWaysTried + 1);
    }
    if (ways > mostWaysTried) {
        return true;
    }
    Context trial{.situation = context.situation, .locals = context.locals};
    std::map<std::int64_t, std::optional<Number>> bySum;
    for (std::int64_t way = 0; way < ways; ++way) {
        const auto totals = mapped(pools, [rest = way](const Pool& pool) mutable {
            const int choices = pool.most() - pool.least() + 1;
            return pool.least() + std::exchange(rest, rest / choices) % choices;
        });
        const auto total = orNothing([&] { return std::optional(totalWith(roll, trial, totals)); });
        const auto sum = std::accumulate(totals.begin(), totals.end(), std::int64_t{0});
        if (bySum.try_emplace(sum, total).first->second != total) {
            return true;
        }
    }
    return false;
}

/// Whether the roll is its one pool with so much added, as 1d6 + 2 is and 10 * 1d6 is not.
bool onlyAddsTo(const Throw& cast, Number added, const Roll& roll, const Context& context) {
    Context trial{.situation = context.situation, .locals = context.locals};
    return added == 0 || std::ranges::all_of(std::array{cast.least(), cast.most()}, [&](int total) {
               return orNothing([&] { return std::optional(totalWith(roll, trial, {total})); }) == added + total;
           });
}

/// The ways that fit the counts called so far, sharing all the chance between them.
std::vector<Gathered> givenCounts(std::vector<Gathered> ways, const std::vector<Throw>& counts) {
    std::erase_if(ways, [&](const Gathered& way) {
        return std::ranges::any_of(counts,
                                   [&](const Throw& cast) { return cast.pools.front().read(way.faces) != cast.total; });
    });
    Weight all = 0;
    for (const auto& way : ways) {
        all += way.chance.ways;
    }
    for (auto& way : ways) {
        way.chance.outOf = all;
    }
    return ways;
}

} // namespace

std::vector<Thrown> Throwing::roll(const Roll& roll, Context& context, const Throw& like) {
    auto asked = like;
    asked.pools = mapped(roll.pools, [&](const PoolFormula& formula) { return formula.evaluate(context); });
    asked.needsFaces = asked.pools.size() > 1 && tellsPoolsApart(roll, context, asked.pools);
    const auto cast = cup_.cast(std::move(asked));
    Thrown thrown{.total = totalWith(roll, context, cast.poolTotals()), .source = cast.source};
    if (cast.pools.size() == 1 && !cast.countsHits() && onlyAddsTo(cast, thrown.total - cast.total, roll, context)) {
        thrown.diceAlone = cast.total;
    }
    if (cast.faces.empty() && cast.dieCount() > 0) {
        thrown.calledTotal = cast.total;
    } else {
        thrown.faces = cast.facesShown();
    }
    return {std::move(thrown)};
}

std::vector<Gathered> Throwing::gather(const Handful& dice, const Throw& like) {
    return {castHandful(cup_, dice, like)};
}

std::vector<Dealt> Throwing::shuffle(std::size_t cards, std::size_t places, const std::string& key) {
    std::vector<std::size_t> free(places);
    std::iota(free.begin(), free.end(), 0);
    Dealt dealt;
    while (dealt.places.size() < cards) {
        const auto sides = static_cast<int>(free.size());
        const int face = cup_.drawPlace(fmt::format("{}/deal{}", key, sides), sides);
        const auto drawn = free.begin() + (face - 1);
        dealt.places.push_back(*drawn);
        free.erase(drawn);
    }
    return {std::move(dealt)};
}

std::vector<Thrown> Weighing::roll(const Roll& roll, Context& context, const Throw& like) {
    if (called_.throws.contains(like.key)) {
        // The call may not fit the dice that some earlier throw would lead to.
        DiceCup cup({.typed = called_});
        if (auto ways = orNothing([&] { return Throwing(cup).roll(roll, context, like); });
            !ways.empty() && !cup.isShort()) {
            return ways;
        }
    }
    std::vector<std::vector<PoolTotal>> pools;
    std::size_t combinations = 1;
    for (const auto& formula : roll.pools) {
        const auto pool = formula.evaluate(context);
        combinations *= static_cast<std::size_t>(pool.most() - pool.least()) + 1;
        const auto effort = effortOfDistribution(pool);
        if (combinations > limits::oddsOutcomes * 4 ||
            (!pool.isPlain() && std::cmp_greater(effort, limits::effort / 2))) {
            throw TooManyOutcomes();
        }
        context.situation.spend(effort);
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

std::vector<Gathered> Weighing::gather(const Handful& dice, const Throw& like) {
    std::vector<Throw> counts;
    if (called_.throws.contains(like.key)) {
        DiceCup cup({.typed = called_});
        if (auto ways = orNothing([&] { return Throwing(cup).gather(dice, like); }); !ways.empty() && !cup.isShort()) {
            return ways;
        }
        counts = filtered(cup.throws(), [](const Throw& cast) { return cast.isCalled() && cast.faces.empty(); });
    }
    std::vector<Gathered> ways;
    for (auto& hand : everyHand(dice, limits::oddsOutcomes)) {
        ways.push_back({std::move(hand.faces), std::move(hand.chance)});
    }
    if (ways.empty()) {
        throw TooManyOutcomes();
    }
    return counts.empty() ? ways : givenCounts(std::move(ways), counts);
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
