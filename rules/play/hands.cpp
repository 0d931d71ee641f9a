#include "rules/play/hands.h"

#include "rules/core/lists.h"

namespace brevet {
namespace {

Message nameOfSide(const Draft& draft, const std::string& id) {
    const auto found = draft.book().subjectIds.find(id);
    return found != draft.book().subjectIds.end() ? draft.nameOf(found->second.ref) : literal(id);
}

bool isSealedOrder(const Action& action) {
    return action.is<act::Note>() && !action.hands.declarer.empty();
}

Message handsInWords(const Hands& hands, const Draft& draft) {
    std::vector<Message> said;
    if (!hands.declarer.empty()) {
        said.push_back(phrase("Declared by phone: {side}.").with("side", nameOfSide(draft, hands.declarer)));
    }
    if (!hands.throwers.empty()) {
        auto names = mapped(hands.throwers, [&](const std::string& id) { return nameOfSide(draft, id); });
        said.push_back(phrase("Dice by phone: {sides}.").with("sides", listOf(std::move(names))));
    }
    if (hands.takenOver) {
        said.push_back(phrase("The umpire took it over."));
    }
    if (hands.umpiresPhone) {
        said.push_back(phrase("Entered on the umpire’s phone."));
    }
    return sentences(std::move(said));
}

} // namespace

Line lineOfNote(const Action& action, const Draft& draft) {
    if (!isSealedOrder(action)) {
        return {.kind = Line::Kind::Result, .label = literal(action.note), .audience = Audience::umpire()};
    }
    return {.kind = Line::Kind::Result,
            .label = phrase("Sealed order from {side}: “{order}”")
                         .with("side", nameOfSide(draft, action.hands.declarer))
                         .with("order", action.note),
            .audience = Audience::side(action.hands.declarer)};
}

void tellHands(Entry& entry, const Draft& draft) {
    if (entry.action.hands == Hands() || isSealedOrder(entry.action)) {
        return;
    }
    const auto* result = firstWhere(entry.lines, [](const Line& line) { return line.kind == Line::Kind::Result; });
    // A public result may come of something that the side declared in secret.
    const auto* deed = entry.action.as<act::Do>();
    const bool isSecret = result == nullptr || (deed != nullptr && draft.book().procedure(deed->procedure).secretTo);
    entry.lines.push_back({.kind = Line::Kind::Reminder,
                           .label = handsInWords(entry.action.hands, draft),
                           .step = std::string(stepOfHands),
                           .audience = isSecret ? Audience::umpire() : result->audience});
}

} // namespace brevet
