#include "rules/book/reading.h"

#include "rules/core/lists.h"
#include "rules/core/quantities.h"
#include "rules/core/spelling.h"

namespace brevet {
namespace {

[[noreturn]] void refuseValue(Message complaint, std::string_view what, std::string_view text) {
    throw Refusal(std::move(complaint).with("what", what).with("text", text));
}

Message optionsOf(const Choice& choice) {
    return idOrLabel(listOf(idsOf(choice.options)), listOf(mapped(choice.options, [](const ChoiceOption& option) {
                         return bookPhrase(option.label);
                     })));
}

/// Names have spaces in them, but label numbers need no commas between them: "7 9" and "+7 +9" are two units.
std::vector<std::string> itemsOfList(std::string_view text, const Type& type) {
    std::vector<std::string> items;
    for (const auto& item : split(text, ',')) {
        const bool isNumbers =
            type.base == Type::Base::Subject && item.find_first_not_of("0123456789 +") == std::string::npos;
        std::ranges::move(isNumbers ? split(replaced(item, "+", " "), ' ') : std::vector{item},
                          std::back_inserter(items));
    }
    return items;
}

/// The subjects of "79th-new-york 9" or "Height 1 2", each by the longest name that fits, or none unless all are found.
Value::List subjectsInARow(const std::string& text, Kinds kinds, const SubjectFinder& findSubject) {
    constexpr std::size_t mostWords = 24;
    auto words = filtered(split(text, ' '), [](const std::string& word) { return !word.empty(); });
    const auto subjectCalled = [&](const std::string& name) {
        try {
            return Value(findSubject(name, kinds));
        } catch (const Refusal&) {
            return Value();
        }
    };
    Value::List subjects;
    while (!words.empty() && words.size() <= mostWords) {
        Value found;
        auto end = words.end();
        for (; end != words.begin(); --end) {
            found = subjectCalled(join({words.begin(), end}, " "));
            if (found.isSubject()) {
                break;
            }
        }
        // "2 Michigan" is more likely one name mistyped than two units.
        const auto isPlainWord = [](const std::string& word) {
            return word.find_first_of("0123456789-") == std::string::npos;
        };
        if (!found.isSubject() || (end != words.end() && isPlainWord(*end))) {
            return {};
        }
        subjects.push_back(std::move(found));
        words.erase(words.begin(), end);
    }
    return subjects;
}

Number readNumber(std::string_view text, Type::Measure measure, std::string_view what) {
    if (measure == Type::Measure::Time) {
        if (const auto time = parseTime(text)) {
            return *time;
        }
        refuseValue(phrase("{what}: “{text}” is not a time of day, such as 17:30."), what, text);
    }
    if (measure == Type::Measure::Distance) {
        if (const auto distance = parseDistance(text)) {
            return *distance;
        }
        refuseValue(phrase("{what}: “{text}” is not a distance, such as 4.5, 4 1/2 or 11cm."), what, text);
    }
    const auto number = parseQuantity(text);
    if (!number) {
        refuseValue(phrase("{what}: “{text}” is not a number."), what, text);
    }
    if (measure == Type::Measure::Whole && !number->isWhole()) {
        refuseValue(phrase("{what}: “{text}” is not a whole number."), what, text);
    }
    return *number;
}

} // namespace

Value readValue(std::string_view text, const Type& type, std::string_view what, const SubjectFinder& findSubject) {
    text = trimmed(text);
    if (type.isList) {
        Value::List items;
        for (const auto& item : itemsOfList(text, type)) {
            if (trimmed(item).empty()) {
                continue;
            }
            if (type.base == Type::Base::Subject && trimmed(item).find(' ') != std::string::npos) {
                if (auto several = subjectsInARow(item, type.kinds, findSubject); several.size() > 1) {
                    std::ranges::move(several, std::back_inserter(items));
                    continue;
                }
            }
            if (auto value = readValue(item, type.item(), what, findSubject); !value.isNone()) {
                items.push_back(std::move(value));
            }
        }
        return Value(std::move(items));
    }
    switch (type.base) {
    case Type::Base::Flag:
        if (const auto flag = parseYesOrNo(text)) {
            return Value(*flag);
        }
        refuseValue(phrase("{what}: “{text}” is neither yes nor no."), what, text);
    case Type::Base::Number:
        return readNumber(text, type.measure, what);
    case Type::Base::Choice:
        if (const auto* option = type.choice->recognise(text)) {
            return option->id;
        }
        refuseValue(phrase("{what}: “{text}” is not one of {choices}.").with("choices", optionsOf(*type.choice)), what,
                    text);
    case Type::Base::Subject:
        return text.empty() || lowerCase(text) == "none" ? Value() : findSubject(text, type.kinds);
    default:
        return std::string(text);
    }
}

std::string writeValue(const Value& value, const Type& type,
                       const std::function<std::string(SubjectRef)>& idOfSubject) {
    if (value.isSubject()) {
        return idOfSubject(value.subject());
    }
    if (value.isFlag()) {
        return value.flag() ? "yes" : "no";
    }
    if (value.isNumber()) {
        return type.measure == Type::Measure::Time ? clockText(value.number()) : value.number().toString();
    }
    const auto items =
        mapped(value.list(), [&](const Value& item) { return writeValue(item, type.item(), idOfSubject); });
    return value.isList() ? join(items, ",") : value.text();
}

void checkBounds(const Value& value, std::optional<Number> least, std::optional<Number> most, std::string_view what) {
    if (!value.isNumber() && !value.isList()) {
        return;
    }
    const Number size = value.isList() ? Number(std::ssize(value.list())) : value.number();
    if (least && size < *least) {
        refuseValue(phrase("{what} must be at least {bound}, not {text}.").with("bound", *least), what,
                    size.toString());
    }
    if (most && size > *most) {
        refuseValue(phrase("{what} can be at most {bound}, not {text}.").with("bound", *most), what, size.toString());
    }
}

void labelRefusal(Refusal& refusal, const std::string& what, const Message& label) {
    for (auto& part : refusal.reason.parts) {
        if (part.fills == "what" && part.text == what) {
            part = idOrLabel(literal(what), label);
            part.fills = "what";
        }
    }
}

} // namespace brevet
