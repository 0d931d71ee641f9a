#pragma once

#include "app/charts/sheet.h"

namespace brevet {

/// A book's charts as the umpire has them. Each change is checked and saved at once; a refusal changes nothing.
class OwnCharts {
public:
    OwnCharts(const QString& bookIdOrPath, const Speech& speech);

    /// Any change outdates these, and the places and axes taken from them.
    [[nodiscard]] const Book& book() const { return *loaded_.book; }
    [[nodiscard]] const std::vector<ChartSheet>& sheets() const { return sheets_; }
    /// With the book's own catalogue.
    [[nodiscard]] const Speech& speech() const { return speech_; }
    /// What is in the umpire's file but is not in force, and why.
    [[nodiscard]] std::vector<Message> unused() const;

    /// A modifier also takes a formula.
    void setCell(const SheetPlace& place, const std::string& typed);
    void resetCells(const std::vector<CellAddress>& addresses);
    /// Returns what was set, assumed and not read.
    std::vector<Message> paste(const SheetPlace& corner, std::string_view bytes);
    /// Takes the name of an option or column, or the limit of a band. An option starts with the cells of `like`.
    void addHeading(const ChartSheet& sheet, const Axis& axis, const std::string& typed, std::size_t like = 0);
    /// An option goes from every chart that has it. For modifiers, the row is the modifier.
    void dropHeading(const ChartSheet& sheet, const Axis& axis, std::size_t index);
    void moveLimit(const ChartSheet& sheet, const Axis& axis, std::size_t index, const std::string& typed);
    void addModifier(const ChartSheet& sheet, const std::string& label, const std::string& value,
                     const std::string& when);
    void setCondition(const ChartSheet& sheet, std::size_t row, const std::string& when);

    void exportTo(const QString& path) const;
    /// Lays the club's charts over the umpire's own.
    void importFrom(const QString& path);
    void reset(const ChartSheet& sheet);
    /// This and importFrom() leave the earlier file beside the new one, as .bak.
    void resetAll();
    void forgetUnused();
    [[nodiscard]] bool canUndo() const { return !earlier_.empty(); }
    void undo();

private:
    void take(OverlaidBook loaded);
    void keep(Overlay before, const Overlay& after);
    /// Cells that the edit leaves without a place are forgotten; anything else that it breaks refuses it.
    void edit(const std::function<void(Overlay&)>& change);
    void put(const std::vector<ChartChange>& changes);
    void putHeadings(const ChartSheet& sheet, const Axis& axis, std::vector<Heading> headings);
    void backUp() const;

    OverlaidBook loaded_;
    Speech speech_;
    std::vector<ChartSheet> sheets_;
    std::vector<Overlay> earlier_;
};

/// The changes, each marked as the scenario's if what it changes is not the rule set's.
std::vector<ChartChange> scopedChanges(std::vector<ChartChange> changes, const Book& book);
Overlay withChanges(Overlay overlay, std::vector<ChartChange> changes);
/// What the book's overlay holds but is not in force, and why.
std::vector<Message> unusedChartChanges(const Book& book);
/// Ready-made conditions for a new modifier of this total: the words to show, and the formula.
std::vector<std::pair<QString, std::string>> usualConditions(const Book& book, const ChartSheet& sheet);

} // namespace brevet
