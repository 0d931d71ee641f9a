#pragma once

#include "rules/dice/dice_cup.h"
#include "rules/play/action.h"
#include "rules/play/audience.h"
#include "rules/play/state.h"

namespace brevet {

/// One line of an entry's working.
struct Line {
    enum class Kind {
        /// Starts a procedure's lines.
        Heading,
        Input,
        Base,
        Modifier,
        /// A modifier that both sides had, which therefore counts for neither.
        Cancelled,
        Total,
        Roll,
        Value,
        /// The sentences to read aloud.
        Result,
        /// A result that is part of the working only.
        Aside,
        Reminder,
        Warning,
        /// What other sides are told in place of a secret.
        Public,
    };

    Kind kind = Kind::Value;
    Message label;
    Message value;
    Basis basis = Basis::Unstated;
    /// The name of the value that it helps to work out.
    std::string step;
    Audience audience;
    /// For a Public line, those who read the secret itself instead.
    Audience insider;

    [[nodiscard]] bool isFor(const Viewer& viewer) const;
    bool operator==(const Line&) const = default;
};

/// One action with all that it triggered.
struct Entry {
    /// With subjects named by id, so that it can be resolved again after a renaming.
    Action action;
    /// The turn under which the log lists it.
    int turn = 0;
    std::string outcome;
    /// Subjects are given by id.
    std::vector<std::pair<std::string, Value>> values;
    std::vector<Line> lines;
    std::vector<Die> dice;
    /// The same by the throw. The file does not keep these.
    std::vector<Throw> throws;
    /// The cells and modifiers that helped to decide it.
    std::vector<Cell> cells;
    Changes changes;
    std::uint64_t streamPosition = 0;

    [[nodiscard]] bool restsOnHouseValue() const;
    /// The sentences to read aloud. Empty if this viewer may know nothing of it.
    [[nodiscard]] Message summaryFor(const Viewer& viewer) const;
};

/// The answer when a throw was not called and may not be rolled.
struct NeedsDice {
    /// All those of the action. Those after the first missing one assume that it showed its highest faces.
    std::vector<Die> dice;
    std::vector<Throw> throws;
    /// The working as far as it is known.
    std::vector<Line> lines;
    std::uint64_t streamPosition = 0;
};

} // namespace brevet
