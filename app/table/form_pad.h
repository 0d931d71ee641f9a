#pragma once

#include "app/table/form_model.h"
#include "app/text/speech.h"

namespace brevet {

/// How one box of a form is filled with no keyboard: what to click, and the keys for it.
struct Pad {
    struct Key {
        enum class Does { Append, Replace, MoveOn };

        Message label;
        std::string text;
        Does does = Does::Replace;

        bool operator==(const Key&) const = default;
    };

    Message prompt;
    std::vector<Key> keys;
    /// Whole answers that are too many for a line. They open from one button.
    std::vector<Key> list;

    [[nodiscard]] bool hasKeys() const { return !keys.empty() || !list.empty(); }
};

/// Empty for a row that needs none, such as a tick that is not in question.
Pad padFor(const Scene& scene, const FormModel& form, const FormRow& row, const Speech& speech = {});
Pad padFor(const ThrowBox& box);

} // namespace brevet
