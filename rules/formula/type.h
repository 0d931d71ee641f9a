#pragma once

#include "rules/core/message.h"
#include "rules/formula/value.h"

#include <array>

namespace brevet {

/// The game itself holds fields as a subject does, but it is not listed, added or named in a role.
/// Unseen is of no real game: see stateKnownTo().
enum class Kind { Side, Command, Unit, Leader, Marker, Objective, Game, Unseen };
constexpr std::array<std::string_view, 6> kindIds{"side", "command", "unit", "leader", "marker", "objective"};

constexpr std::string_view idOf(Kind kind) {
    if (kind == Kind::Unseen) {
        return "unseen";
    }
    return kind == Kind::Game ? "game" : kindIds.at(static_cast<std::size_t>(kind));
}
std::optional<Kind> kindNamed(std::string_view id);

/// A set of kinds, one bit each.
using Kinds = unsigned;
constexpr Kinds only(Kind kind) {
    return 1U << static_cast<unsigned>(kind);
}
constexpr Kinds everyKind = (1U << kindIds.size()) - 1;
constexpr Kinds everyKindOrGame = everyKind | only(Kind::Game);
constexpr bool includes(Kinds kinds, Kind kind) {
    return (kinds & only(kind)) != 0;
}

/// How loudly a roster shows a state.
enum class Badge { None, Plain, Warning, Danger };

struct ChoiceOption {
    std::string id;
    std::string label;
    /// Other spellings that are read as this one.
    std::vector<std::string> aliases;
    /// The options that it is all of at once. Typed together, they mean this one.
    std::vector<std::string> combines;
    Badge badge = Badge::None;
};

/// A named set of options, such as the qualities or the weapons.
struct Choice {
    std::string id;
    std::string label;
    std::vector<ChoiceOption> options;

    /// By id, label or alias, in any letter case.
    [[nodiscard]] const ChoiceOption* recognise(std::string_view typed) const;
};

struct Type {
    /// Any is the type of none, and of a name whose definition failed: it fits everywhere.
    enum class Base { Any, Flag, Number, Text, Choice, Subject };
    /// How a number is read and shown. Formulas mix them freely.
    enum class Measure { Plain, Whole, Distance, Time };

    Base base = Base::Any;
    Measure measure = Measure::Plain;
    const Choice* choice = nullptr;
    Kinds kinds = everyKind;
    bool isList = false;

    static Type flag() { return {.base = Base::Flag}; }
    static Type number(Measure measure = Measure::Plain) { return {.base = Base::Number, .measure = measure}; }
    static Type text() { return {.base = Base::Text}; }
    static Type of(const Choice& choice) { return {.base = Base::Choice, .choice = &choice}; }
    static Type subject(Kinds kinds = everyKind) { return {.base = Base::Subject, .kinds = kinds}; }

    [[nodiscard]] bool is(Base wanted) const { return base == wanted && !isList; }
    [[nodiscard]] Type list() const { return {base, measure, choice, kinds, true}; }
    [[nodiscard]] Type item() const { return {base, measure, choice, kinds, false}; }
    [[nodiscard]] bool accepts(const Type& other) const;
    /// No, 0, the first option, an empty list or none.
    [[nodiscard]] Value blank() const;
    /// As the data files write it, such as "list of unit".
    [[nodiscard]] std::string name() const;
};

} // namespace brevet
