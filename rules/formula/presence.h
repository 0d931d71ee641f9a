#pragma once

#include "rules/formula/formula.h"

#include <algorithm>
#include <array>

namespace brevet {

/// Where a subject is. A field holds it as its id.
enum class Presence { OnTable, Held, Waiting, Routed, Absent, Removed };
constexpr std::array<std::string_view, 6> presenceIds{"on-table", "held", "waiting", "routed", "absent", "removed"};

inline std::string idOf(Presence presence) {
    return std::string(presenceIds.at(static_cast<std::size_t>(presence)));
}

/// Nothing for what has no presence, such as a side.
inline std::optional<Presence> presenceOf(const Value& stored) {
    const auto index = std::ranges::find(presenceIds, stored.text()) - presenceIds.begin();
    return index < std::ssize(presenceIds) ? std::optional(static_cast<Presence>(index)) : std::nullopt;
}

inline std::optional<Presence> presenceOf(const Situation& situation, SubjectRef subject) {
    return presenceOf(situation.stored(subject, slot::presence));
}

} // namespace brevet
