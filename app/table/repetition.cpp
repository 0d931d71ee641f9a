#include "app/table/repetition.h"

#include "rules/core/lists.h"

#include <QRegularExpression>

#include <algorithm>
#include <map>

namespace brevet {
namespace {

Message partFilling(const Message& sentence, std::string_view placeholder) {
    const auto* part = firstWhere(sentence.parts, [&](const Message& each) { return each.fills == placeholder; });
    return part != nullptr ? *part : Message();
}

Message oneSentenceFor(const std::vector<Message>& edits) {
    const auto& first = edits.front();
    if (edits.size() == 1) {
        return first;
    }
    const auto wasAsFirst = [&](const Message& edit) {
        return partFilling(edit, "before") == partFilling(first, "before");
    };
    auto sentence =
        std::ranges::all_of(edits, wasAsFirst)
            ? phrase("{field} is now {after} (was {before}): {names}.").with("before", partFilling(first, "before"))
            : phrase("{field} is now {after}: {names}.");
    return std::move(sentence)
        .with("field", partFilling(first, "field"))
        .with("after", partFilling(first, "after"))
        .with("names", listOf(mapped(edits, [](const Message& edit) { return partFilling(edit, "name"); })));
}

bool mentionsByName(const Message& words, const std::string& name) {
    return (words.kind == Message::Kind::Name && words.text == name) ||
           std::ranges::any_of(words.parts, [&](const Message& part) { return mentionsByName(part, name); });
}

bool isABareOrder(const Message& sentence) {
    static const QRegularExpression wordings(R"(^(Place \{\} on the table|Remove \{\}|Replace \{\} with \{\})\.$)");
    static const QRegularExpression blank(R"(\{[^{}]*\})");
    return sentence.kind == Message::Kind::Phrase &&
           wordings.match(QString::fromStdString(sentence.text).replace(blank, "{}")).hasMatch();
}

} // namespace

std::vector<Message> withLikeEditsJoined(const std::vector<Message>& said) {
    const auto wording = phrase("{name}: {field} is now {after} (was {before}).").text;
    std::vector<std::vector<Message>> groups;
    std::map<std::pair<std::string, std::string>, std::size_t> placeOfEdit;
    for (const auto& sentence : said) {
        auto place = groups.size();
        if (sentence.kind == Message::Kind::Phrase && sentence.text == wording) {
            const std::pair edit(render(partFilling(sentence, "field")), render(partFilling(sentence, "after")));
            place = placeOfEdit.try_emplace(edit, place).first->second;
        }
        (place < groups.size() ? groups[place] : groups.emplace_back()).push_back(sentence);
    }
    return mapped(groups, oneSentenceFor);
}

Telling withoutWhatStepsSay(Telling told) {
    const auto steps = sentences(told.onTheTable);
    const auto isInSteps = [&](const Message& part) { return mentionsByName(steps, part.text); };
    std::erase_if(told.sentence.parts, [&](const Message& sentence) {
        return sentence != told.headline && isABareOrder(sentence) && std::ranges::all_of(sentence.parts, isInSteps);
    });
    return told;
}

} // namespace brevet
