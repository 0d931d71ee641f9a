#pragma once

#include "app/game/game.h"

namespace brevet {

/// A call that is wrong in form, whatever the game. The command line exits with 2 for it.
class WrongCall : public Refusal {
public:
    using Refusal::Refusal;
};

/// A typed line, for the command line and quick entry alike.
struct Command {
    std::string verb;
    /// All but the verb and the flags, in order.
    std::vector<std::string> words;
    /// Without their dashes. A flag that takes no value has an empty one.
    std::multimap<std::string, std::string> flags;

    [[nodiscard]] bool has(const std::string& flag) const { return flags.contains(flag); }
    [[nodiscard]] std::string flag(const std::string& name, const std::string& otherwise = "") const;
    [[nodiscard]] std::vector<std::string> all(const std::string& name) const;
    [[nodiscard]] Faces faces() const;
    /// Removes and returns the first word. `what` names it if it is missing.
    std::string takeWord(std::string_view what);
    /// The words, each of which must be name=value.
    [[nodiscard]] Inputs inputs() const;
    void expectNoMoreWords() const;
};

/// Splits at spaces. A quote groups words only where it starts one or follows =, so 4.5" and Hood's need no care.
std::vector<std::string> splitWords(std::string_view line);
/// A word "/" starts the dice: "f 12 31 4.5 / 3 4" is "f 12 31 4.5 --dice 3,4".
Command parseCommand(const std::vector<std::string>& words);
/// A whole number from 0 up, or a WrongCall that names `what`.
int countFrom(const std::string& text, std::string_view what);

/// The Do action for "PROCEDURE words…". Besides name=value, a word may be the next of the procedure's quick inputs,
/// the name of a yes-or-no input, or an option that only one input has.
Action procedureAction(const Book& book, Command command);
/// Lays --modifier, --result, --note and --overrule over an action.
void applyAdjustments(const Command& command, Action& action);
/// The action of do, set, note, next, roll-all, skip, end, add or split; nothing for any other verb.
std::optional<Action> actionOf(const Book& book, Command command);

} // namespace brevet
