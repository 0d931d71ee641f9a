#include "rules/play/labels.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/secrets.h"

#include <algorithm>
#include <charconv>
#include <map>

namespace brevet {
namespace {

/// "picket-7" gives "picket-" and 7.
std::pair<std::string_view, std::optional<Number>> wordAndNumber(std::string_view text) {
    auto word = text;
    while (!word.empty() && word.back() >= '0' && word.back() <= '9') {
        word.remove_suffix(1);
    }
    std::int64_t number = 0;
    const auto read = std::from_chars(text.data() + word.size(), text.data() + text.size(), number);
    return {word, read.ec == std::errc() ? std::optional(Number(number)) : std::nullopt};
}

bool goesByWord(const Draft& draft, SubjectRef subject, const std::string& word) {
    const auto kind = draft.kindOf(subject);
    return idOf(kind).starts_with(word) || (kind == Kind::Marker && std::string_view("counter").starts_with(word)) ||
           (kind != Kind::Unit && folded(draft.stored(subject, slot::name).text()).starts_with(word));
}

std::vector<SubjectRef> allWithLabel(const Draft& draft, const Number& label, Kinds kinds) {
    std::vector<SubjectRef> found;
    for (std::size_t index = 0; index < draft.subjectCount(); ++index) {
        if (includes(kinds, draft.kindOf(subjectAt(index))) && labelNumberOf(draft, subjectAt(index)) == label) {
            found.push_back(subjectAt(index));
        }
    }
    return found;
}

void gatherNames(Message& message, std::multimap<std::string, Message*>& names) {
    if (message.kind == Message::Kind::Name) {
        names.emplace(message.text, &message);
    }
    for (auto& part : message.parts) {
        gatherNames(part, names);
    }
}

} // namespace

std::optional<Number> labelNumberOf(const Situation& situation, SubjectRef subject) {
    const auto kind = situation.kindOf(subject);
    if (kind == Kind::Marker || kind == Kind::Objective) {
        return wordAndNumber(situation.stored(subject, slot::name).text()).second;
    }
    return situation.stored(subject, slot::number).ifNumber();
}

std::vector<SubjectRef> withLabel(const Draft& draft, const Number& label, Kinds kinds) {
    auto units = allWithLabel(draft, label, kinds & only(Kind::Unit));
    return units.empty() ? allWithLabel(draft, label, kinds) : units;
}

std::vector<SubjectRef> withLabelInWords(const Draft& draft, std::string_view text, Kinds kinds) {
    const auto plain = folded(text);
    const auto parts = wordAndNumber(plain);
    const auto word = slug(parts.first);
    if (word.empty() || !parts.second) {
        return {};
    }
    return filtered(allWithLabel(draft, *parts.second, kinds),
                    [&](SubjectRef subject) { return goesByWord(draft, subject, word); });
}

std::string shortFormOf(const Draft& draft, SubjectRef subject) {
    const auto label = labelNumberOf(draft, subject);
    if (!label) {
        return draft.idOf(subject);
    }
    const bool isUnit = draft.kindOf(subject) == Kind::Unit;
    if (isUnit && allWithLabel(draft, *label, only(Kind::Marker)).empty()) {
        return label->toString();
    }
    const auto initial = isUnit ? "u" : folded(draft.stored(subject, slot::name).text()).substr(0, 1);
    auto form = initial + label->toString();
    const bool isClear = !draft.isTaken(form) && withLabelInWords(draft, form, everyKind) == std::vector{subject};
    return isClear ? form : draft.idOf(subject);
}

std::vector<SubjectRef> namesakesOf(const Draft& draft, SubjectRef subject) {
    const auto& name = draft.stored(subject, slot::name).text();
    return filtered(draft.everyOne(only(draft.kindOf(subject))),
                    [&](SubjectRef other) { return draft.stored(other, slot::name).text() == name; });
}

std::string nameAndLabel(const Draft& draft, SubjectRef subject) {
    const auto& name = draft.stored(subject, slot::name).text();
    if (const auto& label = draft.stored(subject, slot::number); label.isNumber()) {
        return name + " (" + label.number().toString() + ")";
    }
    for (const auto link : {slot::parent, slot::side}) {
        if (const auto& above = draft.stored(subject, link); above.isSubject() && above != Value(subject)) {
            return name + " (" + draft.stored(above.subject(), slot::name).text() + ")";
        }
    }
    return name;
}

void tellNamesakesApart(std::span<Message* const> messages, const Draft& draft) {
    std::multimap<std::string, Message*> names;
    for (auto* message : messages) {
        gatherNames(*message, names);
    }
    if (names.empty()) {
        return;
    }
    // No rule depends on these readings, so nobody is told of them.
    auto reader = draft.renewed();
    reader.observer = nullptr;
    reader.trail = nullptr;
    std::map<std::string, std::vector<SubjectRef>> bearers;
    for (std::size_t index = 0; index < reader.subjectCount(); ++index) {
        if (const auto& name = reader.stored(subjectAt(index), slot::name).text(); names.contains(name)) {
            bearers[name].push_back(subjectAt(index));
        }
    }
    for (const auto& [name, message] : names) {
        const auto subject = subjectAt(static_cast<std::size_t>(message->number.floor()));
        const auto isRival = [&](SubjectRef other) {
            return other != subject && reader.kindOf(other) == reader.kindOf(subject) &&
                   (isConcealed(reader, subject) || !isConcealed(reader, other));
        };
        // A unit's former name stands in the line that renames it.
        if (std::ranges::any_of(bearers[name], isRival) && reader.stored(subject, slot::name).text() == name) {
            message->text = nameAndLabel(reader, subject);
        }
    }
}

Message withNamesakesApart(Message message, const Draft& draft) {
    tellNamesakesApart(std::vector{&message}, draft);
    return message;
}

} // namespace brevet
