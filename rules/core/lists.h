#pragma once

#include <algorithm>
#include <functional>
#include <iterator>
#include <ranges>
#include <vector>

namespace brevet {

// C++20's views cannot yet be gathered into a vector.

/// What `make` gives for each item, in order.
template <typename Items, typename Make>
auto mapped(const Items& items, Make make) {
    std::vector<std::remove_cvref_t<std::invoke_result_t<Make&, std::ranges::range_reference_t<const Items>>>> made;
    made.reserve(std::ranges::size(items));
    std::ranges::transform(items, std::back_inserter(made), make);
    return made;
}

/// Copies of the items that pass the test, in order.
template <typename Items, typename Test>
auto filtered(const Items& items, Test test) {
    std::vector<std::ranges::range_value_t<Items>> passed;
    std::ranges::copy_if(items, std::back_inserter(passed), test);
    return passed;
}

/// The first item that passes the test, or null.
template <typename Items, typename Test>
auto* firstWhere(Items& items, Test test) {
    const auto found = std::ranges::find_if(items, test);
    return found == std::ranges::end(items) ? nullptr : &*found;
}

} // namespace brevet
