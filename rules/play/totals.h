#pragma once

#include "rules/play/journal.h"

namespace brevet {

struct TotalRequest {
    const Total* total = nullptr;
    std::vector<Value> arguments;
    /// The name of the value that it gives.
    std::string step;
    std::vector<ExtraModifier> extras;
};

Line lineFor(const ExtraModifier& extra, const std::string& step);

/// Adds up one total, or two opposed ones, whose shared modifiers drop out before the floor. The journal may be null.
std::vector<Number> addUp(const std::vector<TotalRequest>& requests, const Draft& draft, Journal* journal);

} // namespace brevet
