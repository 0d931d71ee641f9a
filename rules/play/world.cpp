#include "rules/play/world.h"

#include <algorithm>
#include <unordered_map>

namespace brevet {

void mergeAlike(Worlds& worlds) {
    if (worlds.size() < 2) {
        return;
    }
    std::unordered_multimap<std::size_t, std::size_t> places;
    std::size_t kept = 0;
    for (auto& world : worlds) {
        auto hash = world.draft.hashOfEdits();
        for (const auto& local : world.locals) {
            hash = hash * 1009 + local.hash();
        }
        const auto [first, last] = places.equal_range(hash);
        const auto twin = std::find_if(first, last, [&](const auto& place) {
            const auto& other = worlds[place.second];
            return other.stopped == world.stopped && other.locals == world.locals &&
                   other.draft.sameSubjects(world.draft);
        });
        if (twin != last) {
            worlds[twin->second].chance += world.chance;
            continue;
        }
        places.emplace(hash, kept);
        if (&world != &worlds[kept]) {
            worlds[kept] = std::move(world);
        }
        ++kept;
    }
    worlds.erase(worlds.begin() + static_cast<std::ptrdiff_t>(kept), worlds.end());
}

} // namespace brevet
