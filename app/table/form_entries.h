#pragma once

#include "app/game/game.h"
#include "app/table/form_rows.h"

namespace brevet {

/// All that the umpire has put on a form, as it was typed and whether or not it can be read.
struct FormEntries {
    /// The action is an act::Do.
    explicit FormEntries(const Action& action = {}, Called typed = {});

    /// An empty text takes the entry out.
    void enter(const FormRow& row, const std::string& text);
    /// Gives the subject to the role with the cursor in it, or else to the first empty one, or else puts it in
    /// place of the one of its own side, unless that one is due. One that was entered already is taken back. False if
    /// no role fits.
    bool offer(const Draft& draft, const std::vector<FormRow>& rows, SubjectRef subject, const std::string& focused,
               bool isDue = false);
    /// Adds a subject to a list, or takes it out.
    void toggle(const FormRow& list, const std::string& id);

    /// The rows for the umpire's own say: a one-off modifier, and results from the rulebook in place of ours.
    [[nodiscard]] std::vector<FormRow> ownRows(const Procedure& procedure) const;
    /// Lays that say over an action. Refuses a modifier that is no number.
    void adjust(act::Do& action) const;
    /// What is typed in a throw's box. An empty text takes it out.
    void call(const Throw& asked, const std::string& text);

    /// Both are by the name of the row.
    Inputs inputs;
    Inputs ownSay;
    Called called;
    /// The throws that something was typed for, so that their boxes outlast a change of inputs.
    std::map<std::string, Throw> calledFor;
    /// The dice of the entry that is being corrected.
    std::vector<Die> recorded;
    bool showsMore = false;
    bool hasOwnSay = false;
    /// No row shows these. Quick entry can give several modifiers, of which the form edits the first.
    std::vector<ExtraModifier> furtherModifiers;
    std::string note;
    /// For a declaration that is being mended: whose it is, and the actor and the calls that it came with.
    Hands hands;
    std::optional<std::string> declaredActor;
    Called declaredCalls;
    /// Its `called` and `calledFor`, while the form has another actor.
    std::optional<std::pair<Called, std::map<std::string, Throw>>> setAside;
    bool overrule = false;
};

/// No phone is credited with the dice once the umpire has changed one of its calls.
Hands afterMending(Hands hands, const Called& declared, const Called& mended);

/// For the next throw of the same thing: the units and modifiers stay, but no own result or overruling.
inline act::Do onceMore(const act::Do& last) {
    return {last.procedure, last.inputs, last.modifiers};
}

} // namespace brevet
