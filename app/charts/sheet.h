#pragma once

#include "rules/book/overlay.h"

#include <QString>

namespace brevet {

/// A chart, or the modifiers of one total, as a grid to show and fill in.
struct ChartSheet : Chart {
    /// The id of the total, if these are modifiers. One that is worked out has its formula as its value.
    std::string total;
    /// When each modifier applies, as a formula. Empty for always.
    std::vector<std::string> conditions;

    [[nodiscard]] QString title() const;
    [[nodiscard]] QString cellText(std::size_t row, std::size_t column) const;
    /// "Close range: Shotguns, 15mm"
    [[nodiscard]] QString cellName(std::size_t row, std::size_t column) const;
    /// What was typed, as the overlay writes it. Refuses what the column cannot hold.
    [[nodiscard]] std::string readCell(std::size_t column, const std::string& typed, const Book& book) const;
};

struct SheetPlace {
    const ChartSheet* sheet = nullptr;
    std::size_t row = 0;
    std::size_t column = 0;
};

std::vector<ChartSheet> chartSheetsOf(const OverlaidBook& loaded);
/// These two refuse an unknown name, with a suggestion.
const ChartSheet& sheetNamed(const std::vector<ChartSheet>& sheets, const std::string& name);
std::size_t headingNamed(const Axis& axis, const std::string& name);
/// By id, label or alias, in English or as shown.
std::optional<std::size_t> recogniseHeading(const Axis& axis, const std::string& name);
std::optional<SheetPlace> placeOfCell(const std::vector<ChartSheet>& sheets, const CellAddress& address);
/// What follows a house value or one of the umpire's, so that colour is not needed to tell them.
QString cellMark(Basis basis);
/// A band is shown by its limits: "11 to 15".
QString sheetHeadingText(const Axis& axis, std::size_t index);
/// A number on an axis of bands or in a cell. A bare distance is in the unit in which distances are shown.
Number readChartNumber(const std::string& typed, const Type& type, const std::string& what);

} // namespace brevet
