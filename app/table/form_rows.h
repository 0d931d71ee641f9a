#pragma once

#include "rules/play/binding.h"

namespace brevet {

/// One thing that a form asks: an input, a field of whoever fills a role, or a part of the umpire's own say.
struct FormRow {
    /// A role's box holds its fields and the inputs named after it. `Beside` shares the line of the row before.
    enum class Place { Essential, Box, Values, Ticks, Own, Beside };
    struct Choice {
        std::string id;
        Message label;
    };

    FormRow(std::string rowName, Message rowLabel, const Type& kind, Place where = Place::Values);

    /// Whether it names subjects of the roster.
    [[nodiscard]] bool isRole() const { return type.base == Type::Base::Subject; }
    [[nodiscard]] bool isOwnSay() const { return place == Place::Own || place == Place::Beside; }

    std::string name;
    Message label;
    Message hint;
    /// For a field, the label of its role.
    Message owner;
    Type type;
    std::vector<Choice> choices;
    std::optional<Number> least;
    std::optional<Number> most;
    Place place;
    /// In a box, the slot of that box's role.
    std::size_t box = 0;
    /// For a role with fields but no box, and for those fields, the role's id. They stand together under it.
    std::string group;

    std::optional<std::string> entered;
    /// The same in the umpire's terms, for a box in which he has not typed it himself.
    std::optional<std::string> filledIn;
    /// What holds now, whether entered or not: as it would be typed, and in words.
    std::string value;
    Message words;
    /// Who fills a role, where that is worth a line.
    Message remark;
    /// What was entered in a row that does not apply is left out of the action.
    bool applies = true;
    bool underMore = false;
    bool shown = true;
    /// False for the field of a role that is still empty.
    bool enabled = true;
    /// The routine case still waits for it.
    bool isGap = false;
    /// A gap that shows a default to be confirmed: entering its `value` answers it.
    bool isQuestion = false;
    bool atFault = false;
};

/// The calculator has no roster, so it asks how many fill a list, and then describes each.
bool isCounted(const Input& role);
constexpr int mostCounted = 12;

/// The rows of a procedure's inputs and of its roles' fields, in the order of the Tab key.
std::vector<FormRow> inputRows(const Draft& draft, const Binding& binding, const Inputs& entered, bool more);

} // namespace brevet
