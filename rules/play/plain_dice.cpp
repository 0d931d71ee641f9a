#include "rules/play/plain_dice.h"

#include "rules/play/draft.h"

namespace brevet {
namespace {

std::vector<Thrown> rollWithoutAGame(std::string_view expression, Luck&& luck) {
    Book book;
    book.phases.emplace_back();
    const State state;
    const Draft draft(book, state);
    Context context{.situation = draft};
    return luck.roll(Compiler(book).roll(expression), context, {});
}

} // namespace

PlainRoll rollPlainDice(std::string_view expression, Dice dice) {
    DiceCup cup(std::move(dice));
    auto thrown = rollWithoutAGame(expression, Throwing(cup)).front();
    cup.refuseSpare();
    return {std::move(thrown), cup.thrown(), cup.throws(), cup.takeCaveats()};
}

std::map<Number, Chance> weighPlainDice(std::string_view expression) {
    std::map<Number, Chance> chances;
    for (const auto& thrown : rollWithoutAGame(expression, Weighing())) {
        chances[thrown.total] = thrown.chance;
    }
    return chances;
}

} // namespace brevet
