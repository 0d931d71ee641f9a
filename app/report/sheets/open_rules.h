#pragma once

#include "app/report/sheets/authors_words.h"
#include "app/report/sheets/formula_words.h"

namespace brevet::paper {

/// The charts, modifiers and procedures that one reader may see. A scenario's name its units and time their arrivals,
/// so players get the rule set's, at the values in force, and of the scenario's only what its author has worded or
/// marked for them.
class OpenRules {
public:
    OpenRules(const AuthorsWords& author, Speech speech);

    /// Whose procedures and formulas may be put into words.
    [[nodiscard]] const Book& book() const { return ruleSet_ ? *ruleSet_ : inForce_; }
    /// As they are in force.
    [[nodiscard]] std::vector<const Chart*> charts() const;
    /// One for each total.
    [[nodiscard]] std::vector<Table> modifierTables(const FormulaWords& words) const;
    /// Those of book(), and its rules around them, without any that are another side's secret.
    [[nodiscard]] std::vector<const Procedure*> procedures() const;
    /// It is not one of the rules around another.
    [[nodiscard]] bool standsAlone(const Procedure& procedure) const;
    /// The author's sentences for one of those, as it is in force. Empty if there are none.
    [[nodiscard]] QString sentencesFor(const Procedure& procedure) const;

private:
    [[nodiscard]] Table totalTable(const FormulaWords& words, const Total& listed, const Total& inForce) const;
    [[nodiscard]] std::optional<Row> modifierRow(const FormulaWords& words, const Modifier& inForce,
                                                 const Modifier* listed) const;

    const AuthorsWords& author_;
    const Book& inForce_;
    /// Null for the umpire, and where there is no scenario apart from it.
    BookPtr ruleSet_;
    Speech speech_;
};

/// What opens a turn comes first, and each stage of a sequence follows the procedure that begins it.
std::vector<const Procedure*> inOrderOfPlay(const Book& book, std::vector<const Procedure*> procedures);
/// The rule set's name, then the figure scale.
QString rulesAndScale(const Draft& draft, const Speech& speech);

} // namespace brevet::paper
