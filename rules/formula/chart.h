#pragma once

#include "rules/formula/type.h"

namespace brevet {

/// Where a number comes from. A value that rests on several has the last of their bases in this order.
enum class Basis { Unstated, Printed, Ruling, Mine, House };
constexpr std::array<std::string_view, 5> basisIds{"", "printed", "ruling", "mine", "house"};

constexpr std::string_view idOf(Basis basis) {
    return basisIds.at(static_cast<std::size_t>(basis));
}
std::optional<Basis> basisNamed(std::string_view id);

/// The stable address that entries and overlays use. A modifier's value has its id as the row, and no chart.
struct CellAddress {
    std::string chart;
    std::string row;
    std::string column;

    bool operator==(const CellAddress&) const = default;
};

struct Cell {
    CellAddress address;
    Value value;
    Basis basis = Basis::Unstated;
};

/// A row or a column.
struct Heading {
    std::string id;
    std::string label;
    /// On an axis of bands; the last band has none and takes all that is above.
    std::optional<Number> upTo;
    /// Of a column's cells.
    Type type;
};

struct Axis {
    /// A choice, a number for bands, or Any for columns that formulas pick by name.
    Type key;
    std::vector<Heading> headings;

    [[nodiscard]] std::size_t find(const Value& value) const;
};

struct Chart {
    std::string id;
    std::string label;
    Axis rows;
    Axis columns;
    std::vector<Cell> cells;
    /// Players look it up at the table.
    bool onPlaysheet = false;

    [[nodiscard]] const Cell& at(std::size_t row, std::size_t column) const {
        return cells.at(row * columns.headings.size() + column);
    }
};

} // namespace brevet
