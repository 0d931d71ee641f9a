#pragma once

#include <string>

namespace brevet::tests {

/// A scenario for a bundled rule set: Blue and then Grey, each with half the units, in brigades of five under a
/// colonel. The units are regiment-1, regiment-2 and so on, and `strength` is the fields of each, such as "figures =
/// 8".
std::string largeScenario(const std::string& rules, int units, const std::string& strength);

} // namespace brevet::tests
