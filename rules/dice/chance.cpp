#include "rules/dice/chance.h"

#include <algorithm>

namespace brevet {
namespace {

std::vector<Weight> waysToHit(const Pool& pool) {
    const auto hitting =
        std::clamp<std::int64_t>(pool.sides - std::max<std::int64_t>(*pool.hitsOn, 1) + 1, 0, pool.sides);
    std::vector<Weight> ways{1};
    for (int die = 0; die < pool.count; ++die) {
        ways.emplace_back(0);
        for (auto hits = ways.size(); hits-- > 0;) {
            ways[hits] = ways[hits] * (pool.sides - hitting) + (hits > 0 ? ways[hits - 1] * hitting : 0);
        }
    }
    return ways;
}

/// Indexed by the total less the number of dice.
std::vector<Weight> waysToSum(const Pool& pool) {
    const auto sides = static_cast<std::size_t>(pool.sides);
    std::vector<Weight> ways{1};
    for (int die = 0; die < pool.count; ++die) {
        std::vector<Weight> next(ways.size() + sides - 1);
        Weight window = 0;
        for (std::size_t at = 0; at < next.size(); ++at) {
            if (at < ways.size()) {
                window += ways[at];
            }
            if (at >= sides) {
                window -= ways[at - sides];
            }
            next[at] = window;
        }
        ways = std::move(next);
    }
    return ways;
}

} // namespace

Chance& Chance::operator+=(const Chance& other) {
    if (ways == 0) {
        *this = other;
    } else if (outOf == other.outOf) {
        ways += other.ways;
    } else {
        const Weight common = outOf / gcd(outOf, other.outOf) * other.outOf;
        ways = ways * (common / outOf) + other.ways * (common / other.outOf);
        outOf = common;
    }
    return *this;
}

std::string Chance::toString() const {
    const Weight common = gcd(ways, outOf);
    const Weight bottom = outOf / common;
    return (ways / common).str() + (bottom == 1 ? "" : "/" + bottom.str());
}

double Chance::toDouble() const {
    // Either weight alone may be past the range of a double.
    constexpr std::int64_t precision = std::int64_t{1} << 60U;
    return static_cast<double>((ways * precision / outOf).convert_to<std::int64_t>()) / static_cast<double>(precision);
}

std::vector<PoolTotal> distribution(const Pool& pool) {
    const Weight throws = pow(Weight(pool.sides), static_cast<unsigned>(pool.count));
    std::int64_t total = pool.hitsOn ? 0 : pool.count;
    std::vector<PoolTotal> totals;
    for (const auto& ways : pool.hitsOn ? waysToHit(pool) : waysToSum(pool)) {
        if (ways != 0) {
            totals.push_back({total, {ways, throws}});
        }
        ++total;
    }
    return totals;
}

} // namespace brevet
