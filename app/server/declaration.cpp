#include "app/server/declaration.h"

#include "app/table/read_back.h"
#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/status.h"

namespace brevet {
namespace {

/// Whether they are one procedure, with one subject in its first role.
bool isByTheSameActor(const Book& book, const Action& one, const Action& other) {
    const auto* procedure = procedureOf(book, one);
    if (procedure == nullptr || procedure != procedureOf(book, other) || !procedure->leadRole()) {
        return false;
    }
    const auto& role = procedure->inputs[*procedure->leadRole()].id;
    return one.typedInputs()[role] == other.typedInputs()[role];
}

} // namespace

OwnDice Declaration::ownDiceWith(OwnDice atTheDesk) const {
    atTheDesk.everyone = atTheDesk.everyone || (ownDice && (atTheDesk.isNobody() || side().empty()));
    if (ownDice) {
        atTheDesk.sides.insert(side());
    }
    return atTheDesk;
}

const Procedure* procedureOf(const Book& book, const Action& action) {
    const auto* deed = action.as<act::Do>();
    const auto* skip = action.as<act::Skip>();
    if (deed == nullptr && skip == nullptr) {
        return nullptr;
    }
    return findById(book.procedures, deed != nullptr ? deed->procedure : skip->procedure);
}

std::optional<std::int64_t> serialAnsweredBy(const Draft& draft, const Action& action) {
    const auto* procedure = procedureOf(draft.book(), action);
    auto probe = draft.renewed();
    return orNothing(
        [&] { return procedure != nullptr ? bindInputs(probe, *procedure, action.typedInputs()).due : std::nullopt; });
}

std::string dueAnsweredBy(const Game& game, const Action& action) {
    const auto serial = serialAnsweredBy(game.draft(), action);
    // A serial is used again once its item has gone.
    return serial
               ? std::to_string(game.causeOf(game.draft().dueItem(*serial)).value_or(0)) + "/" + std::to_string(*serial)
               : "";
}

std::string phaseOf(const Game& game) {
    const auto& clock = game.state().clock;
    return join({std::to_string(clock.turn), std::to_string(clock.phase), std::to_string(clock.order.pass)}, " ");
}

Message whatHasOvertaken(const Game& game, const Declaration& declaration) {
    if (declaration.action.is<act::Note>()) {
        return {};
    }
    if (declaration.phase != phaseOf(game)) {
        return phrase("This was declared in another phase.");
    }
    // The umpire may have typed it, and the checks that followed, while the player was still tapping it in.
    constexpr int typedJustBefore = 3;
    const bool isNew = !declaration.accepted && declaration.lastThrower.empty();
    const int earliest = std::max(1, declaration.records - (isNew ? typedJustBefore : 0));
    const auto& history = game.history();
    // What is due lapses by itself once it has been answered.
    for (int number = history.count(); declaration.due.empty() && number > earliest; --number) {
        if (!history.isActionInForce(number) || history[number].shownAs <= earliest) {
            continue;
        }
        const auto action = game.record(number).entry.action;
        if (action.is<act::Next>()) {
            break;
        }
        if ((number > declaration.records || action.hands.declarer.empty()) &&
            isByTheSameActor(*game.book(), declaration.action, action)) {
            return phrase("Entry {number} has already played this for the same unit.")
                .with("number", history[number].shownAs);
        }
    }
    return {};
}

Message questionLeftOpen(const FormModel& form) {
    const auto* question = firstWhere(form.rows, &FormRow::isQuestion);
    return question != nullptr ? phrase("It leaves a question open: {what}. Mend it.").with("what", question->label)
                               : Message();
}

Message wordsOfDeclared(const Draft& draft, const Action& action) {
    if (action.is<act::Note>()) {
        return phrase("Sealed order: “{order}”").with("order", action.note);
    }
    const auto words = orNothing([&] { return readBack(draft, action); });
    const auto* procedure = procedureOf(draft.book(), action);
    return words.empty() && procedure != nullptr ? bookPhrase(procedure->label) : words;
}

Message dropStaleCalls(const Game& game, Declaration& declaration) {
    if (declaration.askedDice.empty()) {
        return {};
    }
    std::vector<Message> said;
    for (const auto& box : Rehearsal(*game.book(), game.state(), declaration.action, declaration.called).boxes) {
        const auto asked = declaration.askedDice.find(box.asked.key);
        if (asked != declaration.askedDice.end() &&
            (asked->second != render(box.asked.diceName()) || !box.fault.empty())) {
            said.push_back(phrase("“{call}” was called for {before}, but the throw is now {after}.")
                               .with("call", box.call.text)
                               .with("before", asked->second)
                               .with("after", box.asked.diceName()));
            declaration.called.throws.erase(box.asked.key);
            declaration.askedDice.erase(asked);
            declaration.ownDice = true;
        }
        // Those after a throw that is open are listed only on a guess.
        if (!declaration.called.throws.contains(box.asked.key)) {
            break;
        }
    }
    return sentences(std::move(said));
}

TypedThrow formOfDeclared(const Game& game, Declaration declaration) {
    if (!declaration.action.is<act::Do>()) {
        throw Refusal(phrase("This can only be accepted or declined."));
    }
    dropStaleCalls(game, declaration);
    declaration.action.hands.declaration = declaration.id;
    declaration.action.hands.takenOver = !declaration.side().empty();
    return {declaration.action, declaration.called};
}

} // namespace brevet
