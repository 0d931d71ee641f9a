#pragma once

#include "rules/formula/formula.h"

#include <algorithm>
#include <array>

namespace brevet {

/// Where a subject is. A field holds it as its id.
enum class Presence { OnTable, Held, Waiting, Routed, Absent, Removed };

constexpr std::array<std::pair<Presence, std::string_view>, 6> presenceIds{{{Presence::OnTable, "on-table"},
                                                                            {Presence::Held, "held"},
                                                                            {Presence::Waiting, "waiting"},
                                                                            {Presence::Routed, "routed"},
                                                                            {Presence::Absent, "absent"},
                                                                            {Presence::Removed, "removed"}}};

inline std::string idOf(Presence presence) {
    return std::string(std::ranges::find(presenceIds, presence, [](auto each) { return each.first; })->second);
}

/// Nothing for what has no presence, such as a side.
inline std::optional<Presence> presenceOf(const Value& stored) {
    const auto found = std::ranges::find(presenceIds, stored.text(), [](auto each) { return each.second; });
    return found == presenceIds.end() ? std::nullopt : std::optional(found->first);
}

inline std::optional<Presence> presenceOf(const Situation& situation, SubjectRef subject) {
    return presenceOf(situation.stored(subject, slot::presence));
}

} // namespace brevet
