#pragma once

#include "app/game/game.h"
#include "app/table/form_rows.h"

namespace brevet {

/// All that the umpire has put on a form, as it was typed and whether or not it can be read.
struct FormEntries {
    /// The action is an act::Do.
    explicit FormEntries(const Action& action = {}, const Faces& typed = {});

    /// An empty text takes the entry out.
    void enter(const FormRow& row, const std::string& text);
    /// Adds the subject to the list with the cursor in it, or else puts it in the first empty role. False if none fits.
    bool offer(const Draft& draft, const std::vector<FormRow>& rows, SubjectRef subject, const std::string& focused);

    /// The rows for the umpire's own say: a one-off modifier, and results from the rulebook in place of ours.
    [[nodiscard]] std::vector<FormRow> ownRows(const Procedure& procedure) const;
    /// Lays that say over an action. Refuses a modifier that is no number.
    void adjust(act::Do& action) const;
    /// Refuses a text that is no face.
    [[nodiscard]] Faces faces() const;

    /// Both are by the name of the row.
    Inputs inputs;
    Inputs ownSay;
    /// One for each die, in the order of the throws. An empty one is rolled.
    std::vector<std::string> dice;
    bool showsMore = false;
    bool hasOwnSay = false;
    /// No row shows these. Quick entry can give several modifiers, of which the form edits the first.
    std::vector<ExtraModifier> furtherModifiers;
    std::string note;
    bool overrule = false;
};

/// For the next throw of the same thing: the units and modifiers stay, but no own result or overruling.
inline act::Do onceMore(const act::Do& last) {
    return {last.procedure, last.inputs, last.modifiers};
}

/// Whether no further digit could follow: 1 may become 10 on a d10, and 0 may become 07 on a d100.
bool isWholeFace(const std::string& text, int sides);

} // namespace brevet
