#pragma once

#include "app/table/command.h"
#include "app/table/hearing.h"
#include "rules/core/lists.h"

namespace brevet {

/// A verb of the table, which the quick-entry line and the command line both know.
struct TableVerb {
    /// What a verb asks of the Clerk where it is no action.
    enum class Errand { Undo, Redo, Correct, Strike, RollPlainDice, ChangeOptions };
    using ActionReader = Action (*)(Hearing& hearing, Command& command);

    Usage usage;
    std::variant<ActionReader, Errand> meaning;
    /// Its name in the umpire's language, which quick entry takes too.
    Message label;
};

const std::vector<TableVerb>& tableVerbs();
/// Null if there is none.
const TableVerb* tableVerbNamed(std::string_view name);
/// Nothing for a verb that is no action.
std::optional<Action> actionOf(Hearing& hearing, const Command& command);

template <typename Verb>
std::vector<Usage> usagesOf(const std::vector<Verb>& verbs) {
    return mapped(verbs, &Verb::usage);
}

template <typename Verb>
std::vector<std::string> namesOf(const std::vector<Verb>& verbs) {
    return mapped(verbs, [](const Verb& verb) { return verb.usage.name; });
}

} // namespace brevet
