#include "app/table/story_words.h"

#include "rules/core/lists.h"

#include <algorithm>

namespace brevet {

bool namesAny(const Message& words, const std::function<bool(SubjectRef)>& matches) {
    if (words.kind == Message::Kind::Name) {
        return matches(subjectAt(static_cast<std::size_t>(words.number.floor())));
    }
    return std::ranges::any_of(words.parts, [&](const Message& part) { return namesAny(part, matches); });
}

QString storyText(const Message& sentence, const Speech& speech) {
    auto whole = speech.text(sentence);
    // A colon in a name or a note is not the sentence's own, so the wording is searched with its blanks unfilled.
    const auto wording = speech.text(Message{.kind = sentence.kind, .text = sentence.text});
    const auto front = wording.section(": ", 0, 0).trimmed();
    const auto tail = wording.section(": ", 1);
    const auto isNamedInTail = [&](const Message& part) {
        const QString blank = '{' + qt(part.fills) + '}';
        // A lone value after a colon completes the sentence, and is no order.
        return tail == QString(blank + '.') ||
               (tail.contains(blank) && namesAny(part, [](SubjectRef) { return true; }));
    };
    if (sentence.kind != Message::Kind::Phrase || tail.isEmpty() || whole.count(": ") != wording.count(": ") ||
        !front.contains(' ') || std::ranges::any_of(sentence.parts, isNamedInTail)) {
        return whole;
    }
    return whole.section(": ", 0, 0).trimmed() + '.';
}

bool endsWithLoss(const Message& sentence, SubjectRef unit, Number points) {
    const Speech english;
    if (sentence.kind != Message::Kind::Phrase || storyText(sentence, english) != english.text(sentence)) {
        return false;
    }
    auto parts = sentence.parts;
    const auto placeOf = [&](const Message& part) { return sentence.text.rfind('{' + part.fills + '}'); };
    std::erase_if(parts, [&](const Message& part) { return placeOf(part) == std::string::npos; });
    std::ranges::sort(parts, std::greater(), placeOf);
    const auto* lastNamed = firstWhere(parts, [](const Message& part) { return part.kind == Message::Kind::Name; });
    return lastNamed != nullptr && namesAny(*lastNamed, [&](SubjectRef named) { return named == unit; }) &&
           parts.front().kind == Message::Kind::Number && parts.front().number == points;
}

std::vector<Message> withRunsShortened(const std::vector<Message>& said) {
    constexpr int shortestRun = 3;
    std::vector<Message> shortened;
    for (auto first = said.begin(); first != said.end();) {
        const auto end = std::find_if_not(first, said.end(), [&](const Message& each) {
            return each.text == first->text && each.parts.size() == 1 && each.parts.front().kind == Message::Kind::Name;
        });
        shortened.push_back(*first);
        if (end - first < shortestRun) {
            ++first;
            continue;
        }
        std::vector<Message> names;
        std::transform(first + 1, end - 1, std::back_inserter(names),
                       [](const Message& each) { return each.parts.front(); });
        shortened.push_back(phrase("The same goes for {names} and {last}.")
                                .with("names", listOf(std::move(names)))
                                .with("last", end[-1].parts.front()));
        first = end;
    }
    return shortened;
}

} // namespace brevet
