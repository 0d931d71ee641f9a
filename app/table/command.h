#pragma once

#include "app/game/game.h"
#include "app/table/flags.h"

namespace brevet {

/// A call that is wrong in form, whatever the game. The command line exits with 2 for it.
class WrongCall : public Refusal {
public:
    using Refusal::Refusal;
};

/// How a verb is written.
struct Usage {
    std::string name;
    /// For the help: what stands between the name and the flags, such as "GAME ENTRY".
    std::string words;
    std::vector<Flag> flags;
    Message purpose;
    /// Its words are one text, so a "/" among them starts no dice.
    bool takesProse = false;

    [[nodiscard]] std::string synopsis() const;
};

/// A typed line, for the command line and quick entry alike.
struct Command {
    std::string verb;
    /// All but the verb and the flags, in order.
    std::vector<std::string> words;
    /// Without their dashes. A flag that takes no value has an empty one.
    std::multimap<std::string, std::string, std::less<>> flags;

    [[nodiscard]] bool has(const Flag& wanted) const { return flags.contains(wanted.name); }
    [[nodiscard]] std::string flag(const Flag& wanted, const std::string& otherwise = "") const;
    [[nodiscard]] std::vector<std::string> all(const Flag& wanted) const;
    /// Its value as a whole number, if it is given.
    [[nodiscard]] std::optional<int> count(const Flag& wanted) const;
    /// As typed.
    [[nodiscard]] std::string dice() const;
    /// The faces or the totals, as a script gives them.
    [[nodiscard]] Called called() const;
    /// Removes and returns the first word. `what` names it if it is missing.
    std::string takeWord(std::string_view what);
    /// The same, refusing any word after it.
    std::string takeLastWord(std::string_view what);
    /// The same for all the words, as one text.
    std::string takeProse(std::string_view what);
    /// The words, each of which must be name=value.
    [[nodiscard]] Inputs inputs() const;
    void expectNoMoreWords() const;
};

/// Splits at spaces. A quote groups words only where it starts one or follows =, so 4.5" and Hood's need no care.
std::vector<std::string> splitWords(std::string_view line);
/// A word "/" starts the dice: "f 12 31 4.5 / 3 4" is "f 12 31 4.5 --dice 3,4".
/// Refuses a flag that the verb has not declared. A verb that is not among these is left for the caller.
Command parseCommand(const std::vector<std::string>& words, std::span<const Usage> verbs);
WrongCall unknownVerb(const std::string& typed, const std::vector<std::string>& known);
/// A whole number from 0 up, or a WrongCall that names `what`.
int countFrom(const std::string& text, std::string_view what);

} // namespace brevet
