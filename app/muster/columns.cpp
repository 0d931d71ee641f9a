#include "app/muster/columns.h"

#include "app/muster/words.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet::muster {
namespace {

using Holds = Column::Holds;

Column columnCalled(const std::string& heading, const std::string& key, const Book& book, const Lexicon& lexicon) {
    static const std::map<std::string, Holds> usual{
        {"name", Holds::Name},      {"unit", Holds::Name},         {"unitname", Holds::Name},
        {"kind", Holds::Kind},      {"side", Holds::Side},         {"command", Holds::Command},
        {"parent", Holds::Command}, {"leader", Holds::Leader},     {"commander", Holds::Leader},
        {"officer", Holds::Leader}, {"strength", Holds::Strength}, {"size", Holds::Strength}};
    const auto* meaning = lexicon.find(key);
    // A field's own id always names it, whatever else the word may mean.
    if (const auto* field = findById(book.fields, heading);
        field != nullptr && belongsInRoster(*field) &&
        (meaning == nullptr || meaning->field != field || !meaning->rates.empty())) {
        return {Holds::Field, heading, {.role = Meaning::Role::Label, .field = field}};
    }
    if (meaning != nullptr && meaning->role == Meaning::Role::Label) {
        return {Holds::Field, heading, *meaning};
    }
    if (usual.contains(key) || lexicon.nameColumns.contains(key)) {
        return {usual.contains(key) ? usual.at(key) : Holds::Name, heading, {.level = lexicon.echelons.size()}};
    }
    if (meaning != nullptr && meaning->role == Meaning::Role::Echelon) {
        return {Holds::Command, heading, *meaning};
    }
    for (const auto& field : book.fields) {
        // The built-in fields, and those whose label is also some option's.
        if ((field.slot < slot::builtinCount || meaning != nullptr) && belongsInRoster(field) &&
            (key == keyOf(field.id) || key == keyOf(field.label))) {
            return {Holds::Field, heading, {.role = Meaning::Role::Label, .field = &field}};
        }
    }
    return {Holds::Unknown, heading};
}

} // namespace

std::vector<Column> columnsOf(const CsvRow& row, const Book& book, const Lexicon& lexicon) {
    constexpr std::size_t longestHeading = 60;
    const auto isNumber = [](const std::string& cell) { return Number::parse(cell).has_value(); };
    if (row.cells.size() < 2 || std::ranges::any_of(row.cells, isNumber)) {
        return {};
    }
    std::vector<Column> columns;
    std::size_t known = 0;
    std::size_t filled = 0;
    for (const auto& cell : row.cells) {
        const bool mayName = !cell.empty() && cell.size() <= longestHeading;
        auto column = mayName ? columnCalled(cell, keyOf(cell), book, lexicon) : Column{Holds::Unknown, cell};
        if (mayName && column.holds == Holds::Unknown && cell.find('(') != std::string::npos) {
            column = columnCalled(cell, keyOf(cell.substr(0, cell.find('('))), book, lexicon);
        }
        known += column.holds != Holds::Unknown ? 1 : 0;
        filled += cell.empty() ? 0 : 1;
        columns.push_back(std::move(column));
    }
    return known >= 2 && known * 3 >= filled ? columns : std::vector<Column>();
}

} // namespace brevet::muster
