#include "rules/core/message.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"

#include <fmt/format.h>

#include <algorithm>

namespace brevet {
namespace {

/// Nobody measures a third of an inch, so distances show at most two places.
std::string roundedDigits(double value, int places, const Language& language) {
    auto digits = fmt::format("{:.{}f}", value, places);
    digits.erase(digits.find_last_not_of('0') + 1);
    if (digits.ends_with('.')) {
        digits.pop_back();
    }
    return replaced(digits, ".", language.decimalPoint);
}

std::string fillPlaceholder(std::string_view placeholder, const Message& message, const Language& language) {
    const auto forms = split(placeholder, '|');
    const auto part = std::ranges::find(message.parts, trimmed(forms.front()), &Message::fills);
    if (part == message.parts.end()) {
        return "{" + std::string(placeholder) + "}";
    }
    if (forms.size() < 3) {
        return render(*part, language);
    }
    const Number count = part->kind == Message::Kind::List ? Number(std::ssize(part->parts)) : part->number;
    return forms[count == 1 || (language.zeroIsSingular && count == 0) ? 1 : 2];
}

std::string renderPhrase(const Message& message, const Language& language) {
    const std::string pattern =
        language.translate && !message.text.empty() ? language.translate(message.text) : message.text;
    std::string result;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char letter = pattern[at];
        const bool doubled = (letter == '{' || letter == '}') && at + 1 < pattern.size() && pattern[at + 1] == letter;
        const auto close = letter == '{' && !doubled ? pattern.find('}', at) : std::string::npos;
        if (close == std::string::npos) {
            result += letter;
            at += doubled ? 1 : 0;
        } else {
            result += fillPlaceholder(std::string_view(pattern).substr(at + 1, close - at - 1), message, language);
            at = close;
        }
    }
    return result;
}

std::string renderJoined(const Message& message, std::string_view separator, const Language& language) {
    std::vector<std::string> items;
    for (const auto& part : message.parts) {
        if (!part.empty()) {
            items.push_back(render(part, language));
        }
    }
    return join(items, separator);
}

} // namespace

Message Message::with(std::string_view placeholder, Message part) && {
    part.fills = placeholder;
    parts.push_back(std::move(part));
    return std::move(*this);
}

Message Message::with(std::string_view placeholder, std::string_view usersText) && {
    return std::move(*this).with(placeholder, literal(usersText));
}

Message Message::with(std::string_view placeholder, Number value) && {
    return std::move(*this).with(placeholder, plainNumber(value));
}

bool Message::empty() const {
    return text.empty() && parts.empty() && kind != Kind::Number && kind != Kind::Signed && kind != Kind::Distance;
}

Message phrase(std::string_view english) {
    return {.kind = Message::Kind::Phrase, .text = std::string(english)};
}
Message bookPhrase(std::string_view english) {
    return {.kind = Message::Kind::Phrase, .text = std::string(english)};
}
Message literal(std::string_view text) {
    return {.kind = Message::Kind::Literal, .text = std::string(text)};
}
Message plainNumber(Number value) {
    return {.kind = Message::Kind::Number, .number = value};
}
Message signedNumber(Number value) {
    return {.kind = Message::Kind::Signed, .number = value};
}
Message inches(Number value) {
    return {.kind = Message::Kind::Distance, .number = value};
}
Message listOf(std::vector<Message> items) {
    return {.kind = Message::Kind::List, .parts = std::move(items)};
}
Message sentences(std::vector<Message> items) {
    return {.kind = Message::Kind::Sentences, .parts = std::move(items)};
}
Message linesOf(std::vector<Message> items) {
    return {.kind = Message::Kind::Lines, .parts = std::move(items)};
}
Message idOrLabel(Message byId, Message byLabel) {
    return {.kind = Message::Kind::IdOrLabel, .parts = {std::move(byId), std::move(byLabel)}};
}

Message listOf(const std::vector<std::string>& items) {
    return listOf(mapped(items, literal));
}

std::string render(const Message& message, const Language& language) {
    switch (message.kind) {
    case Message::Kind::Phrase:
        return renderPhrase(message, language);
    case Message::Kind::Number:
        return replaced(message.number.toString(), ".", language.decimalPoint);
    case Message::Kind::Signed:
        return (message.number > 0 ? "+" : "") + replaced(message.number.toString(), ".", language.decimalPoint);
    case Message::Kind::Distance:
        return language.centimetres ? roundedDigits(message.number.toDouble() * 2.54, 1, language) + " cm"
                                    : roundedDigits(message.number.toDouble(), 2, language) + "\"";
    case Message::Kind::List:
        return renderJoined(message, ", ", language);
    case Message::Kind::Sentences:
        return renderJoined(message, " ", language);
    case Message::Kind::Lines:
        return renderJoined(message, "\n", language);
    case Message::Kind::IdOrLabel:
        return render(language.labelsOnly ? message.parts.back() : message.parts.front(), language);
    case Message::Kind::Literal:
    case Message::Kind::Name:
        break;
    }
    return message.text;
}

Refusal::Refusal(Message why, bool canOverrule)
    : reason(std::move(why)), overrulable(canOverrule), english_(render(reason)) {}

} // namespace brevet
