#pragma once

#include "app/charts/sheet.h"
#include "app/game/correction.h"

namespace brevet {

/// The book with the umpire's present charts, for Game::takeUp(), or null if it already has them.
BookPtr withCurrentCharts(const Book& book);

/// "My book says…": the umpire's values for a few cells of a book that is in play.
class MyBook {
public:
    MyBook(const Book& book, const Speech& speech);

    [[nodiscard]] const std::vector<ChartSheet>& sheets() const { return sheets_; }
    /// Those of a result's cells that one value can replace, the house ones first.
    [[nodiscard]] std::vector<SheetPlace> placesOf(const std::vector<Cell>& cells) const;
    void says(const SheetPlace& place, const std::string& typed);

    /// Adds the values to the umpire's charts for good.
    void keep() const;
    /// What mend() would do to later entries. It overrules any that would be refused.
    [[nodiscard]] std::vector<Consequence> laterEffects(const Game& game, int entry,
                                                        const JobProgress& progress = {}) const;
    /// Resolves the entry again with the same dice, and keeps the values. The game takes up no other change.
    Record mend(Game& game, int entry) const;

private:
    [[nodiscard]] Overlay withValues(Overlay overlay) const;
    [[nodiscard]] Correction correction(const Game& game, int entry, std::vector<Consequence>& effects,
                                        const JobProgress& progress = {}) const;

    OverlaidBook loaded_;
    std::vector<ChartSheet> sheets_;
    std::vector<ChartChange> values_;
};

} // namespace brevet
