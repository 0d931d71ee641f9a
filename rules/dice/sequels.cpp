#include "rules/dice/sequels.h"

#include "rules/core/limits.h"

#include <fmt/format.h>

#include <algorithm>

namespace brevet {
namespace {

/// None, once a throw is missing: its stand-ins are top faces, and would explode for ever.
std::vector<int> castMore(DiceCup& cup, Throw& first, const Pool& dice, const std::string& key, Message why) {
    if (dice.count == 0 || first.source == Throw::Source::Missing || first.isUnfinished) {
        return {};
    }
    const auto more = cup.cast({.key = first.key + key,
                                .side = first.side,
                                .label = first.label.empty() ? why : listOf({first.label, why}),
                                .pools = {dice},
                                .needsFaces = true,
                                .isSequel = true});
    first.isUnfinished = more.source == Throw::Source::Missing;
    first.sequels.push_back(sentences({std::move(why), dice.shown(more.faces)}));
    return more.faces;
}

std::vector<int> fallenOf(DiceCup& cup, Throw& first, std::size_t place, std::vector<int> faces) {
    const auto& pool = first.pools[place];
    const auto diceWhere = [&](const std::vector<int>& among, auto test) {
        return pool.bare(static_cast<int>(std::ranges::count_if(among, test)));
    };
    const auto isLow = [&](int face) { return pool.isRerolled(face); };
    const auto again = castMore(cup, first, diceWhere(faces, isLow), fmt::format("/again{}", place), phrase("again"));
    if (!again.empty()) {
        std::erase_if(faces, isLow);
        faces.insert(faces.end(), again.begin(), again.end());
    }
    auto latest = faces;
    for (int depth = 0; pool.explodes && depth < limits::explosions; ++depth) {
        const auto tops = diceWhere(latest, [&](int face) { return face == pool.topFace(); });
        latest = castMore(cup, first, tops, fmt::format("/extra{}.{}", place, depth), phrase("extra"));
        faces.insert(faces.end(), latest.begin(), latest.end());
    }
    if (pool.keeps && *pool.keeps < pool.count) {
        first.sequels.push_back(sentences({phrase("keeping"), pool.shown(pool.kept(faces))}));
    }
    return faces;
}

} // namespace

void castSequels(DiceCup& cup, Throw& first) {
    first.total = 0;
    auto unread = first.faces.begin();
    for (std::size_t place = 0; place < first.pools.size(); ++place) {
        const auto& pool = first.pools[place];
        first.fallen.push_back(fallenOf(cup, first, place, {unread, unread + pool.count}));
        first.total += static_cast<int>(pool.read(first.fallen.back()));
        unread += pool.count;
    }
}

} // namespace brevet
