#include "rules/play/world.h"

#include "rules/core/limits.h"
#include "rules/formula/bulk.h"
#include "rules/play/luck.h"

#include <algorithm>
#include <unordered_map>

namespace brevet {

void allowForCopies(const World& world, std::size_t copies, std::size_t others) {
    if (copies + others > limits::oddsOutcomes) {
        throw TooManyOutcomes();
    }
    const auto changes = world.draft.changes();
    auto bytes = bulkOf(world.locals);
    for (const auto& change : changes.fields) {
        bytes += sizeof(change) + bulkOf(change.before) + bulkOf(change.after);
    }
    for (const auto& subject : changes.created) {
        bytes += sizeof(subject) + bulkOf(subject.fields.all());
    }
    bytes += changes.marks.size() * sizeof(MarkChange);
    if (!changes.dueAdded.empty() || !changes.dueRemoved.empty()) {
        bytes += world.draft.due().size() * sizeof(DueItem);
    }
    if ((copies + others) * bytes > limits::oddsBytes) {
        throw TooManyOutcomes();
    }
    world.draft.spend(copies * (4 + effortOfCopying(bytes) / 4));
}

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
                   other.draft.answersAlike(world.draft);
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
