#pragma once

#include "app/muster/lexicon.h"
#include "rules/core/csv.h"

namespace brevet::muster {

/// What a column of a table holds, by its heading.
struct Column {
    enum class Holds { Unknown, Name, Kind, Side, Command, Leader, Strength, Field };

    Holds holds = Holds::Unknown;
    std::string heading;
    /// Of a Field, its label; of a Command, its level.
    Meaning meaning;
};

/// The columns that a row names, or none if it is no heading row.
std::vector<Column> columnsOf(const CsvRow& row, const Book& book, const Lexicon& lexicon);

} // namespace brevet::muster
