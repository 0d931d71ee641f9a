#include "rules/formula/chart.h"

#include <algorithm>

namespace brevet {

std::optional<Basis> basisNamed(std::string_view id) {
    const auto index = std::ranges::find(basisIds, id) - basisIds.begin();
    return index < std::ssize(basisIds) ? std::optional(static_cast<Basis>(index)) : std::nullopt;
}

std::size_t Axis::find(const Value& value) const {
    const bool bands = key.is(Type::Base::Number);
    for (std::size_t at = 0; at < headings.size(); ++at) {
        const auto& heading = headings[at];
        if (bands ? !heading.upTo || value.number() <= *heading.upTo : heading.id == value.text()) {
            return at;
        }
    }
    throw Refusal(phrase("A chart has no row or column “{id}”.").with("id", value.text()));
}

} // namespace brevet
