#pragma once

#include "rules/core/number.h"

#include <exception>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

namespace brevet {

/// Words not yet in any language: a phrase's English text is its key, and its parts fill the {placeholders}.
struct Message {
    enum class Kind { Phrase, Literal, Number, Signed, Distance, Name, List, Sentences, Lines, IdOrLabel };

    Kind kind = Kind::Literal;
    std::string text;
    /// For a Name, the position of the subject that it names.
    Number number;
    /// The placeholder that this fills in its phrase.
    std::string fills;
    std::vector<Message> parts;

    [[nodiscard]] Message with(std::string_view placeholder, Message part) &&;
    [[nodiscard]] Message with(std::string_view placeholder, std::string_view usersText) &&;
    [[nodiscard]] Message with(std::string_view placeholder, Number value) &&;
    [[nodiscard]] bool empty() const;
    bool operator==(const Message&) const = default;
};

/// A text of the program's own. Write the literal in the call: that is how it reaches the translators.
Message phrase(std::string_view english);
/// A text from a rule set or scenario, translated by that book's own catalogue.
Message bookPhrase(std::string_view english);
/// Users' text: never translated, and never searched for placeholders.
Message literal(std::string_view text);
Message plainNumber(Number value);
Message signedNumber(Number value);
Message inches(Number value);
Message listOf(std::vector<Message> items);
Message listOf(const std::vector<std::string>& items);
Message sentences(std::vector<Message> items);
Message linesOf(std::vector<Message> items);
/// For refusals: a script's author needs the ids, and an umpire the labels that he sees.
Message idOrLabel(Message byId, Message byLabel);

/// How messages are put into words. The default is English, in inches.
struct Language {
    std::function<std::string(const std::string&)> translate;
    bool zeroIsSingular = false;
    std::string decimalPoint = ".";
    bool centimetres = false;
    bool labelsOnly = false;
};

/// Fills {name} with a part, and {name|one|many} with the form that suits its number. {{ is a plain brace.
std::string render(const Message& message, const Language& language = {});

/// Why something was not done. Whatever throws one has changed nothing.
class Refusal : public std::exception {
public:
    explicit Refusal(Message why, bool canOverrule = false);
    [[nodiscard]] const char* what() const noexcept override { return english_.c_str(); }

    Message reason;
    /// True where a rule of the game forbids it, so the umpire has the last word.
    bool overrulable;
    /// The input at fault, if there is one, so that a form can point at it.
    std::string input;
    /// The id of the rule whose own formulas are at fault, if any.
    std::string rule;

private:
    std::string english_;
};

} // namespace brevet
