#include "tests/support/app/large_scenario.h"

#include <fmt/format.h>

namespace brevet::tests {

std::string largeScenario(const std::string& rules, int units, const std::string& strength) {
    constexpr int unitsABrigade = 5;
    auto text = fmt::format("format = 1\nscenario = {{ id = 'large', name = 'A large game', rules = '{}' }}\n"
                            "side = [{{ name = 'Blue' }}, {{ name = 'Grey' }}]\n",
                            rules);
    for (int first = 1; first <= units; first += unitsABrigade) {
        text += fmt::format(
            "[[command]]\nname = 'Brigade {0}'\nside = '{1}'\nleader = {{ name = 'Colonel {0}' }}\nunits = [", first,
            first <= units / 2 ? "blue" : "grey");
        for (int unit = first; unit < first + unitsABrigade; ++unit) {
            text += fmt::format("{{ name = 'Regiment {}', {} }},", unit, strength);
        }
        text += "]\n";
    }
    return text;
}

} // namespace brevet::tests
