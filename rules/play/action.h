#pragma once

#include "rules/formula/type.h"

#include <map>
#include <set>
#include <string>
#include <variant>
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

/// What moving on does about anything that is due.
enum class Owed { Refuse, Roll, Skip };

/// The things that an umpire can do. Subjects are named as typed, and by id once the action is in an entry.
namespace act {

struct Do {
    std::string procedure;
    Inputs inputs;
    std::vector<ExtraModifier> modifiers;
    /// The umpire's own values, or "outcome", in place of the worked-out ones.
    Inputs results;
    bool overrule = false;
};
struct Skip {
    std::string procedure;
    Inputs inputs;
};
struct Set {
    std::string subject;
    Inputs inputs;
};
struct Add {
    Kind kind = Kind::Unit;
    Inputs inputs;
};
struct Split {
    std::string unit;
    Inputs inputs;
};
struct Next {
    Owed owed = Owed::Refuse;
    bool wholeTurn = false;
    /// Does all that the old turn needs, but does not begin the new one.
    bool stopsAtTurnEnd = false;
    /// The umpire has been told what it would skip or end, and goes on. Not stored.
    bool meant = false;
};
struct Start {
    std::string scale;
    /// The set-up options.
    Inputs inputs;
};
/// Takes up another edition of the game's book.
struct Revise {
    int revision = 1;
};
struct Note {};
struct RollAll {};
struct End {};

} // namespace act

/// Who had a hand in entering an action. It is empty for one that the umpire entered at his desk.
struct Hands {
    /// The ids of the side that declared it by phone, and of those that entered their throws so.
    std::string declarer;
    std::set<std::string> throwers;
    /// The umpire opened it, and may have changed what they entered.
    bool takenOver = false;
    bool umpiresPhone = false;
    /// The id under which it waited, by which the queue knows that it has been played.
    std::string declaration;

    bool operator==(const Hands&) const = default;
};

/// One thing that the umpire does, and one step of undo.
struct Action {
    using Deed = std::variant<act::Do, act::Skip, act::Set, act::Add, act::Split, act::Next, act::Start, act::Revise,
                              act::Note, act::RollAll, act::End>;

    Action() = default;
    template <std::convertible_to<Deed> Verb>
    Action(Verb what, std::string remark = "") : deed(std::move(what)), note(std::move(remark)) {}

    template <typename Verb>
    [[nodiscard]] bool is() const {
        return std::holds_alternative<Verb>(deed);
    }
    /// Null if it is of another kind.
    template <typename Verb>
    [[nodiscard]] const Verb* as() const {
        return std::get_if<Verb>(&deed);
    }
    template <typename Verb>
    [[nodiscard]] Verb* as() {
        return std::get_if<Verb>(&deed);
    }
    /// Null if its kind takes none.
    [[nodiscard]] Inputs* inputs() {
        return std::visit(
            [](auto& verb) -> Inputs* {
                if constexpr (requires { verb.inputs; }) {
                    return &verb.inputs;
                }
                return nullptr;
            },
            deed);
    }
    [[nodiscard]] Inputs typedInputs() const {
        auto copy = *this;
        return copy.inputs() != nullptr ? *copy.inputs() : Inputs();
    }

    Deed deed;
    std::string note;
    /// An umpire is there to answer, so it stops at an open question where a script's would take the default.
    bool asks = false;
    Hands hands;
};

inline Action asking(Action action) {
    action.asks = true;
    return action;
}

} // namespace brevet
