#include "rules/play/statements.h"

#include "rules/play/subjects.h"

#include <algorithm>

namespace brevet {
namespace {

void assign(const Statement& statement, Draft& draft, Context& context) {
    const auto& field = *statement.field;
    const auto value = statement.value.evaluate(context);
    for (const auto& target : statement.target.evaluate(context).items()) {
        const auto subject = target.subject();
        if (!includes(field.kinds, draft.kindOf(subject))) {
            continue;
        }
        auto result = value;
        if (statement.verb != Statement::Verb::Assign) {
            result = draft.stored(subject, field.slot).number() +
                     (statement.verb == Statement::Verb::Add ? value.number() : -value.number());
        }
        draft.set(subject, field.slot, field.kept(std::move(result)));
    }
}

void makeDue(const Statement& statement, Draft& draft, Context& context) {
    const auto& procedure = *statement.procedure;
    DueItem item{.procedure = procedure.id};
    for (std::size_t slot = 0; slot < statement.arguments.size(); ++slot) {
        if (!statement.arguments[slot]) {
            continue;
        }
        auto value = statement.arguments[slot].evaluate(context);
        if (slot == procedure.leadRole()) {
            // Nothing is owed for nobody, such as the leader of a unit that has none.
            if (value.isNone()) {
                return;
            }
            item.subject = value;
        }
        if (!value.isNone()) {
            item.arguments[procedure.inputs[slot].id] = std::move(value);
        }
    }
    const auto same = [&](const DueItem& owed) {
        return owed.procedure == item.procedure && owed.subject == item.subject;
    };
    if (std::ranges::none_of(draft.due(), same)) {
        draft.addDue(std::move(item));
    }
}

void createSubject(const Statement& statement, Draft& draft, Context& context) {
    std::map<std::size_t, Value> fields;
    for (const auto& field : draft.book().fields) {
        if (const auto& argument = statement.arguments[field.slot]) {
            fields[field.slot] = field.kept(argument.evaluate(context));
        }
    }
    // A rule may run many times with the one name that it has. Numbers let the players tell its counters and men apart.
    if (statement.creates == Kind::Marker || statement.creates == Kind::Leader) {
        fields[slot::name] = numberedName(draft, fields[slot::name].text());
    }
    enlist(draft, statement.creates, std::move(fields));
}

void deal(const Statement& statement, Draft& draft, Context& context, Journal* journal, const std::string& diceKey) {
    auto hands = statement.target.evaluate(context).items();
    for (const auto& card : statement.value.evaluate(context).items()) {
        if (hands.empty()) {
            throw Refusal(phrase("There is more to deal than there are places for."));
        }
        const auto places = static_cast<int>(hands.size());
        const int face =
            journal == nullptr
                ? 1
                : journal->cup.draw(
                      {.key = diceKey + "/deal" + std::to_string(places), .sides = places, .shuffles = true});
        const auto hand = hands.begin() + (face - 1);
        if (includes(statement.field->kinds, draft.kindOf(hand->subject()))) {
            draft.set(hand->subject(), statement.field->slot, statement.field->kept(card));
        }
        hands.erase(hand);
    }
}

} // namespace

bool carryOut(const std::vector<Statement>& statements, Draft& draft, std::span<const Value> locals, Journal* journal,
              const std::string& diceKey) {
    using Verb = Statement::Verb;
    for (const auto& statement : statements) {
        Context context{.situation = draft, .locals = locals};
        for (const auto& item : statement.loop ? statement.loop.evaluate(context).items() : Value::List(1)) {
            draft.spend(2);
            if (statement.loop) {
                context.items = {item};
            }
            context.cells = nullptr;
            if (!statement.condition.holds(context)) {
                continue;
            }
            std::vector<const Cell*> cells;
            context.cells = &cells;
            switch (statement.verb) {
            case Verb::Stop:
                return true;
            case Verb::End:
                draft.clock.ended = true;
                break;
            case Verb::Create:
                createSubject(statement, draft, context);
                break;
            case Verb::Deal:
                deal(statement, draft, context, journal, diceKey);
                break;
            case Verb::Due:
                if (journal != nullptr) {
                    makeDue(statement, draft, context);
                }
                break;
            default:
                assign(statement, draft, context);
            }
            if (journal != nullptr) {
                journal->note(cells);
            }
        }
    }
    return false;
}

} // namespace brevet
