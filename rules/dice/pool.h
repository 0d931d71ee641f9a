#pragma once

#include <cstdint>
#include <optional>
#include <span>

namespace brevet {

/// Dice thrown together: added up, or counted where they reach a score.
struct Pool {
    int count = 0;
    int sides = 0;
    std::optional<std::int64_t> hitsOn;

    [[nodiscard]] std::int64_t read(std::span<const int> faces) const {
        std::int64_t total = 0;
        for (const int face : faces) {
            total += hitsOn ? static_cast<int>(face >= *hitsOn) : face;
        }
        return total;
    }
    [[nodiscard]] int least() const { return hitsOn ? count * static_cast<int>(*hitsOn <= 1) : count; }
    [[nodiscard]] int most() const { return hitsOn ? count * static_cast<int>(*hitsOn <= sides) : count * sides; }
    bool operator==(const Pool&) const = default;
};

} // namespace brevet
