#pragma once

#include "rules/core/number.h"

#include <map>
#include <string>
#include <vector>

namespace brevet {

/// Values by name, as they are typed.
using Inputs = std::map<std::string, std::string>;

/// A modifier that the umpire adds to one roll or total, this once.
struct ExtraModifier {
    /// The name of the roll or total; empty for the procedure's first roll.
    std::string to;
    Number value;
    std::string label;

    bool operator==(const ExtraModifier&) const = default;
};

/// One thing that the umpire does, and one step of undo.
struct Action {
    enum class Verb { Start, Do, Set, Note, Next, RollAll, Skip, End, Add, Split, Revise };
    /// What Next does about anything that is due.
    enum class Owed { Refuse, Roll, Skip };

    Verb verb = Verb::Do;
    /// Do and Skip: the procedure. Set and Split: the subject. Add: the kind. Start: the scale. Revise: the revision.
    std::string target;
    /// A procedure's inputs, a subject's fields, or the set-up options.
    Inputs inputs;
    std::string note;
    std::vector<ExtraModifier> modifiers;
    /// The umpire's own values, or "outcome", in place of the worked-out ones.
    Inputs results;
    bool overrule = false;
    Owed owed = Owed::Refuse;
    bool wholeTurn = false;
    /// Next does all that the old turn needs, but does not begin the new one.
    bool stopsAtTurnEnd = false;

    bool operator==(const Action&) const = default;
};

} // namespace brevet
