#include "app/table/action_words.h"

#include "rules/core/lists.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"

#include <algorithm>

namespace brevet {
namespace {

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
    const auto spelledOut = mapped(readings, [](const auto& reading) { return reading.first + "=" + reading.second; });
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

void applyAdjustments(const Command& command, Action& action) {
    action.note = command.flag(flags::note, action.note);
    auto* deed = action.as<act::Do>();
    if (deed == nullptr) {
        return;
    }
    if (command.has(flags::modifier)) {
        deed->modifiers.clear();
    }
    for (const auto& text : command.all(flags::modifier)) {
        deed->modifiers.push_back(modifierFrom(text));
    }
    for (const auto& text : command.all(flags::result)) {
        const auto equals = text.find('=');
        deed->results[equals == std::string::npos ? "outcome" : text.substr(0, equals)] = text.substr(equals + 1);
    }
    std::erase_if(deed->results, [](const auto& result) { return result.second.empty(); });
    deed->overrule = deed->overrule || command.has(flags::overrule);
}

Action procedureAction(const Book& book, Command& command) {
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

} // namespace brevet
