#include "app/server/declaration_queue.h"

#include "app/server/server_limits.h"
#include "app/table/throws.h"
#include "rules/core/lists.h"

namespace brevet {
namespace {

bool isSameDeclared(const Action& one, const Action& other) {
    const auto procedureIn = [](const Action& action) {
        return action.is<act::Do>() ? action.as<act::Do>()->procedure : std::string();
    };
    return one.deed.index() == other.deed.index() && procedureIn(one) == procedureIn(other) &&
           one.typedInputs() == other.typedInputs() && one.note == other.note;
}

} // namespace

Declaration& DeclarationQueue::add(const Game& game, Declaration declaration) {
    const auto side = declaration.side();
    declaration.due = dueAnsweredBy(game, declaration.action);
    declaration.phase = phaseOf(game);
    declaration.records = game.history().count();
    auto* earlier = firstWhere(waiting, [&](const Declaration& each) {
        return each.side() == side && each.due == declaration.due &&
               (!each.due.empty() || isSameDeclared(each.action, declaration.action));
    });
    // Once it is accepted, its side can no longer change it, and least of all the enemy's dice.
    if (earlier != nullptr && !side.empty() &&
        (earlier->accepted || earlier->action.hands.throwers.size() > earlier->action.hands.throwers.count(side))) {
        return *earlier;
    }
    if (earlier == nullptr && std::cmp_greater_equal(std::ranges::count(waiting, side, &Declaration::side),
                                                     serverLimits::declarationsPerSide)) {
        throw Refusal(phrase("Too many declarations are waiting. Let the umpire catch up."));
    }
    setbacks.erase(side);
    declaration.id = side + "#" + std::to_string(++counts[side]);
    if (earlier == nullptr) {
        return waiting.emplace_back(std::move(declaration));
    }
    // The umpire accepts by id what he has read, so only a true repeat keeps it.
    if (isSameDeclared(earlier->action, declaration.action) && earlier->called == declaration.called) {
        declaration.id = earlier->id;
    }
    return *earlier = std::move(declaration);
}

Declaration& DeclarationQueue::withId(const std::string& id) {
    auto* found = firstWhere(waiting, [&](const Declaration& each) { return each.id == id; });
    return found != nullptr ? *found : throw Refusal(phrase("That declaration is no longer waiting."));
}

void DeclarationQueue::remove(std::string id) {
    std::erase_if(waiting, [id = std::move(id)](const Declaration& each) { return each.id == id; });
}

void DeclarationQueue::turnDown(const Game& game, const std::string& id, Message why) {
    const auto& declaration = withId(id);
    setbacks[declaration.side()] = {std::move(why), declaration.action, phaseOf(game)};
    remove(id);
}

Response DeclarationQueue::accept(Game& game, const std::string& id, OwnDice ownDice, Unthrown unthrown) {
    auto declaration = withId(id);
    dropStaleCalls(game, declaration);
    declaration.action.hands.declaration = id;
    if (declaration.action.is<act::Do>()) {
        if (auto question = questionLeftOpen(FormModel(Scene(game.book(), game.state()), declaration.action));
            !question.empty()) {
            throw Refusal(std::move(question));
        }
    }
    Clerk clerk(game);
    clerk.setOwnDice(declaration.ownDiceWith(std::move(ownDice)));
    const TypedThrow typed{asking(declaration.action), declaration.called};
    auto response = unthrown == Unthrown::RolledByBrevet ? rollTheRest(clerk, game, typed) : clerk.take(typed);
    if (response.record) {
        remove(id);
        return response;
    }
    declaration.accepted = true;
    declaration.called = response.called;
    declaration.phase = phaseOf(game);
    declaration.records = game.history().count();
    withId(id) = std::move(declaration);
    return {};
}

TypedThrow DeclarationQueue::takeOver(const Game& game, const std::string& id) {
    withId(id).accepted = false;
    return formOfDeclared(game, withId(id));
}

Message DeclarationQueue::follow(const Game& game) {
    for (int number = game.history().count(); !waiting.empty() && number > recordsSeen; --number) {
        if (const auto record = game.record(number); record.target == 0) {
            remove(record.entry.action.hands.declaration);
        }
    }
    recordsSeen = game.history().count();
    std::erase_if(setbacks, [&](const auto& each) { return each.second.phase != phaseOf(game); });
    std::vector<Message> said;
    for (const auto& each : std::vector(waiting)) {
        if (!each.due.empty() && each.due != dueAnsweredBy(game, each.action)) {
            said.push_back(phrase("This came from a phone, but was not used, since it is no longer due: {what}.")
                               .with("what", wordsOfDeclared(game.draft(), each.action)));
            turnDown(game, each.id, phrase("Not used: it was no longer due"));
        }
    }
    return sentences(std::move(said));
}

Response rollTheRest(Clerk& clerk, const Game& game, TypedThrow typed) {
    // A roll may bring up a throw that nobody could foresee, so it can take several passes.
    for (;;) {
        const auto known = typed.called.throws.size();
        for (const auto& box : Rehearsal(*game.book(), game.state(), typed.action, typed.called).boxes) {
            typed.called.throws.try_emplace(box.asked.key);
        }
        const bool hasGrown = typed.called.throws.size() > known;
        auto response = clerk.take(typed);
        if (response.record || (!hasGrown && response.called == typed.called)) {
            return response;
        }
        typed.called = response.called;
    }
}

} // namespace brevet
