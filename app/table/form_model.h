#pragma once

#include "app/game/outlook.h"
#include "app/table/form_entries.h"
#include "app/table/form_parties.h"
#include "app/table/throws.h"

namespace brevet {

/// One procedure's form as plain data, worked out afresh from a scene and what has been entered. It draws no dice,
/// changes nothing and throws nothing: what is wrong becomes its `refusal`. To edit it, change its `entries` and make
/// another from them. Odds take longer, so they come later, from outlookOf(). It points into the scene's book.
struct FormModel {
    FormModel(const Scene& scene, const Procedure& asked, FormEntries entered);
    /// For an act::Do. Refuses one that names no procedure.
    FormModel(const Scene& scene, const Action& action, const Called& called = {});

    /// What was entered, less whatever has since ceased to apply. Refuses what cannot be read.
    [[nodiscard]] Action action() const;
    /// The name of the row to be filled next, or nothing if it is the turn of the dice.
    /// With `dwells`, and for a player's choice that throws none, even a row that could be left as it is comes before
    /// them.
    [[nodiscard]] std::string nextRow(bool dwells) const;
    /// In the correction of an entry with called dice, the first throw that those dice do not cover.
    [[nodiscard]] const ThrowBox* newThrow() const;
    /// Those whose dice have changed since they were called, and a sentence for each.
    [[nodiscard]] std::vector<ThrowBox> doubtedThrows() const;
    [[nodiscard]] Message doubts() const;
    /// Each tick toggled, each option picked, each count raised by one.
    [[nodiscard]] std::vector<Alternative> alternatives() const;
    /// Takes in a refusal, and marks the row at fault.
    void refuse(const Refusal& why);
    /// Only odds see every way the dice can fall, so they find a refusal that comes after a die.
    void heed(const Outlook& outlook);

    const Procedure* procedure;
    FormEntries entries;
    std::vector<Party> parties;
    /// What would decline the due item that this form resolves, if it resolves one.
    std::optional<act::Skip> skip;
    /// In the order of the Tab key.
    std::vector<FormRow> rows;
    /// In the order in which they are thrown, and then the spare ones.
    std::vector<ThrowBox> throws;
    /// As far as it is known. The second of two opposed totals stands apart.
    std::vector<Line> working;
    std::vector<Line> opposing;
    /// What the rules warn of but allow.
    Message caution;
    /// Asks for the first row that must be answered.
    Message question;
    std::optional<Refusal> refusal;
    /// The refusal is only of a row that is still empty, which is no fault yet.
    bool isUnfinished = false;
    /// The action to ask odds of. It is absent while the inputs themselves are refused.
    std::optional<act::Do> toWeigh;
    /// The calls that the odds take as thrown.
    Called soundCalls;

private:
    void listRows(const Scene& scene);
    void preview(const Scene& scene);
    void takeLines(const std::vector<Line>& lines);
    void keepSpareCalls();
    void followDeclaration();

    act::Do applying_;
};

} // namespace brevet
