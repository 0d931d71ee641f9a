#include "app/game/command.h"

#include "rules/core/quantities.h"
#include "rules/core/spelling.h"

#include <charconv>

namespace brevet {
namespace {

bool takesValue(const std::string& flag, const std::string& verb) {
    static const std::set<std::string> valued{"dice",  "scale", "time",   "seed",   "for",      "note",
                                              "paper", "o",     "output", "rules",  "modifier", "result",
                                              "keep",  "when",  "turns",  "trials", "drop",     "lang"};
    return valued.contains(flag) || (flag == "turn" && verb != "next");
}

bool isFlag(const std::string& word) {
    return word == "-o" || word == "-h" || (word.starts_with("--") && word.size() > 2);
}

/// "4" "1/2" and "11" "cm" are one distance.
bool continuesNumber(const std::string& word) {
    return word == "cm" || word == "mm" || word == "in" ||
           (word.find('/') != std::string::npos && parseDistance(word) && *parseDistance(word) < 1);
}

/// The names that a bare word could set: a yes-or-no input or field, or one with this option.
std::vector<std::pair<std::string, std::string>> readingsOf(const Procedure& procedure, const std::string& word) {
    std::vector<std::pair<std::string, std::string>> readings;
    const auto consider = [&](const std::string& name, const Type& type) {
        const auto* option = type.is(Type::Base::Choice) ? type.choice->recognise(word) : nullptr;
        if (option != nullptr) {
            readings.emplace_back(name, option->id);
        }
        if (type.is(Type::Base::Flag) &&
            (slug(name) == slug(word) || slug(name.substr(name.find('.') + 1)) == slug(word))) {
            readings.emplace_back(name, "yes");
        }
    };
    for (const auto& input : procedure.inputs) {
        if (input.asked) {
            consider(input.id, input.type);
        }
    }
    // Among the procedure's own inputs, the first that has the word takes it.
    if (!readings.empty()) {
        return {readings.front()};
    }
    for (const auto& input : procedure.inputs) {
        for (const auto* fields : {&input.shows, &input.showsMore}) {
            for (const auto* field : *fields) {
                consider(input.id + "." + field->id, field->type);
            }
        }
    }
    return readings;
}

/// Whether the next quick input takes this word. An optional one leaves it only to an input that it means instead.
bool fitsInTurn(const Procedure& procedure, const Input& next, const std::string& word) {
    if (next.required) {
        return true;
    }
    const auto readings = readingsOf(procedure, word);
    return readings.empty() ||
           std::ranges::any_of(readings, [&](const auto& reading) { return reading.first == next.id; });
}

std::pair<std::string, std::string> readBareWord(const Procedure& procedure, const std::string& word) {
    const auto readings = readingsOf(procedure, word);
    if (readings.size() == 1) {
        return readings.front();
    }
    if (readings.empty()) {
        throw WrongCall(phrase("“{word}” is not understood. Write name=value.").with("word", word));
    }
    std::vector<std::string> spelledOut;
    spelledOut.reserve(readings.size());
    for (const auto& [name, value] : readings) {
        spelledOut.push_back(join({name, value}, "="));
    }
    throw WrongCall(
        phrase("“{text}” could be any of {choices}.").with("text", word).with("choices", listOf(spelledOut)));
}

ExtraModifier modifierFrom(const std::string& text) {
    auto parts = split(text, ':');
    ExtraModifier extra;
    if (parts.size() > 1 && !parseQuantity(parts.front())) {
        extra.to = parts.front();
        parts.erase(parts.begin());
    }
    const auto value = parseQuantity(parts.front());
    if (!value) {
        throw WrongCall(phrase("Write a modifier as +1:Uphill, or as ROLL:+1:Uphill to say which roll takes it."));
    }
    extra.value = *value;
    extra.label = join({parts.begin() + 1, parts.end()}, ":");
    return extra;
}

} // namespace

std::string Command::flag(const std::string& name, const std::string& otherwise) const {
    const auto values = all(name);
    return values.empty() ? otherwise : values.back();
}

std::vector<std::string> Command::all(const std::string& name) const {
    std::vector<std::string> values;
    for (auto [entry, end] = flags.equal_range(name); entry != end; ++entry) {
        values.push_back(entry->second);
    }
    return values;
}

Faces Command::faces() const {
    return parseFaces(join(all("dice"), ","));
}

std::string Command::takeWord(std::string_view what) {
    if (words.empty()) {
        throw WrongCall(phrase("{verb} needs {what}.").with("verb", verb).with("what", what));
    }
    auto word = std::move(words.front());
    words.erase(words.begin());
    return word;
}

Inputs Command::inputs() const {
    Inputs result;
    for (const auto& word : words) {
        const auto equals = word.find('=');
        if (equals == std::string::npos || equals == 0) {
            throw WrongCall(phrase("“{word}” is not understood. Write name=value.").with("word", word));
        }
        result[word.substr(0, equals)] = word.substr(equals + 1);
    }
    return result;
}

void Command::expectNoMoreWords() const {
    if (!words.empty()) {
        throw WrongCall(phrase("{verb} takes no “{word}”.").with("verb", verb).with("word", words.front()));
    }
}

std::vector<std::string> splitWords(std::string_view line) {
    std::vector<std::string> words;
    bool between = true;
    for (std::size_t at = 0; at < line.size(); ++at) {
        const char letter = line[at];
        if (letter == ' ' || letter == '\t' || letter == '\r' || letter == '\n') {
            between = true;
            continue;
        }
        const bool mayOpen = (letter == '"' || letter == '\'') && (between || line[at - 1] == '=');
        if (std::exchange(between, false)) {
            words.emplace_back();
        }
        auto close = mayOpen ? line.find(letter, at + 1) : std::string_view::npos;
        // The quote that closes is one that ends a word, so 'Hood's Texans' stays whole.
        while (close != std::string_view::npos && close + 1 < line.size() &&
               !trimmed(line.substr(close + 1, 1)).empty()) {
            close = line.find(letter, close + 1);
        }
        words.back() += close == std::string_view::npos ? line.substr(at, 1) : line.substr(at + 1, close - at - 1);
        at = close == std::string_view::npos ? at : close;
    }
    return words;
}

Command parseCommand(const std::vector<std::string>& words) {
    Command command;
    bool onlyWords = false;
    bool inDice = false;
    for (auto word = words.begin(); word != words.end(); ++word) {
        if (!onlyWords && *word == "--") {
            onlyWords = true;
        } else if (!onlyWords && isFlag(*word)) {
            const auto equals = word->find('=');
            const auto name = word->substr(0, equals).substr(word->starts_with("--") ? 2 : 1);
            const bool valueFollows = takesValue(name, command.verb) && equals == std::string::npos;
            if (valueFollows && word + 1 == words.end()) {
                throw WrongCall(phrase("{verb} needs {what}.").with("verb", *word).with("what", phrase("a value")));
            }
            command.flags.emplace(name == "output" ? "o"
                                  : name == "h"    ? "help"
                                                   : name,
                                  valueFollows                  ? *++word
                                  : equals == std::string::npos ? ""
                                                                : word->substr(equals + 1));
        } else if (command.verb.empty()) {
            command.verb = *word;
        } else if (inDice || (*word == "/" && !onlyWords && command.verb != "note" && command.verb != "roll")) {
            command.flags.emplace("dice", std::exchange(inDice, true) ? *word : "");
        } else {
            command.words.push_back(*word);
        }
    }
    return command;
}

int countFrom(const std::string& text, std::string_view what) {
    int count = -1;
    const auto [end, error] = std::from_chars(text.data(), text.data() + text.size(), count);
    if (error != std::errc() || end != text.data() + text.size() || count < 0) {
        throw WrongCall(phrase("{what}: “{text}” is not a whole number.").with("what", what).with("text", text));
    }
    return count;
}

void applyAdjustments(const Command& command, Action& action) {
    action.note = command.flag("note", action.note);
    auto* deed = action.as<act::Do>();
    if (deed == nullptr) {
        return;
    }
    if (command.has("modifier")) {
        deed->modifiers.clear();
    }
    for (const auto& text : command.all("modifier")) {
        deed->modifiers.push_back(modifierFrom(text));
    }
    for (const auto& text : command.all("result")) {
        const auto equals = text.find('=');
        deed->results[equals == std::string::npos ? "outcome" : text.substr(0, equals)] = text.substr(equals + 1);
    }
    std::erase_if(deed->results, [](const auto& result) { return result.second.empty(); });
    deed->overrule = deed->overrule || command.has("overrule");
}

Action procedureAction(const Book& book, Command command) {
    const auto& procedure = book.procedure(command.takeWord("PROCEDURE"));
    Inputs inputs;
    auto quick = procedure.quick;
    if (const auto lead = procedure.leadRole(); quick.empty() && lead) {
        quick.push_back(*lead);
    }
    std::erase_if(quick, [&](std::size_t slot) {
        return std::ranges::any_of(
            command.words, [&](const std::string& word) { return word.starts_with(procedure.inputs[slot].id + "="); });
    });
    std::size_t filled = 0;
    std::string last;
    for (const auto& word : command.words) {
        if (const auto equals = word.find('='); equals != std::string::npos) {
            last = word.substr(0, equals);
            inputs[last] = word.substr(equals + 1);
        } else if (!last.empty() && continuesNumber(word) && findById(procedure.inputs, last) != nullptr &&
                   findById(procedure.inputs, last)->type.is(Type::Base::Number)) {
            inputs[last] += " " + word;
        } else if (filled < quick.size() && fitsInTurn(procedure, procedure.inputs[quick[filled]], word)) {
            last = procedure.inputs[quick[filled++]].id;
            inputs[last] = word;
        } else {
            const auto [name, value] = readBareWord(procedure, word);
            inputs[name] = value;
        }
    }
    Action action = act::Do{procedure.id, inputs};
    applyAdjustments(command, action);
    return action;
}

std::optional<Action> actionOf(const Book& book, Command command) {
    const auto& verb = command.verb;
    const auto note = command.flag("note");
    if (verb == "do") {
        return procedureAction(book, command);
    }
    if (verb == "skip") {
        const auto typed = *procedureAction(book, command).as<act::Do>();
        return Action(act::Skip{typed.procedure, typed.inputs}, note);
    }
    if (verb == "note") {
        if (command.words.empty()) {
            command.takeWord("TEXT");
        }
        return Action(act::Note{}, join(command.words, " "));
    }
    if (verb == "set") {
        return Action(act::Set{command.takeWord("SUBJECT"), command.inputs()}, note);
    }
    if (verb == "split") {
        return Action(act::Split{command.takeWord("SUBJECT"), command.inputs()}, note);
    }
    if (verb == "add") {
        return Action(act::Add{kindNamed(command.takeWord("KIND")).value_or(Kind::Side), command.inputs()}, note);
    }
    if (verb != "next" && verb != "roll-all" && verb != "end") {
        return std::nullopt;
    }
    command.expectNoMoreWords();
    if (verb != "next") {
        return verb == "end" ? Action(act::End{}, note) : Action(act::RollAll{}, note);
    }
    if (command.has("roll") && command.has("skip")) {
        throw WrongCall(phrase("Give either --roll or --skip."));
    }
    act::Next next{command.has("roll") ? Owed::Roll : Owed::Refuse, command.has("turn")};
    next.owed = command.has("skip") ? Owed::Skip : next.owed;
    return Action(next, note);
}

} // namespace brevet
