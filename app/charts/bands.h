#pragma once

#include "app/charts/sheet.h"

namespace brevet {

/// The heading of a band as a rulebook prints it: "11-15", "7", "2 or less", "21+".
struct PrintedBand {
    std::optional<Number> least;
    /// Absent for the band that takes all above.
    std::optional<Number> most;
};

std::optional<PrintedBand> readPrintedBand(const ChartSheet& sheet, const std::string& text, const Type& key);
std::vector<OwnHeading> ownHeadingsOf(const std::vector<Heading>& headings, const Type& key, const Book& book);
/// The band of the axis that ends at this limit, or else a new one.
Heading bandEndingAt(const Axis& axis, std::optional<Number> limit);
/// Whether it starts where the axis's band with the same limit does. One that gives only its limit is taken to.
bool startsAsOnAxis(const PrintedBand& band, const Axis& axis);
/// Puts bands in rising order and lets the last take all above. Refuses two with one limit.
void orderBands(std::vector<Heading>& bands);
/// Refuses printed bands that overlap or leave a gap.
void checkBandsMeet(std::vector<PrintedBand> bands, const Type& key);

} // namespace brevet
