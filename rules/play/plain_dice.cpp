#include "rules/play/plain_dice.h"

namespace brevet {
namespace {

template <typename Work>
auto withoutAGame(std::string_view expression, Work work) {
    Book book;
    book.phases.emplace_back();
    const State state;
    const Draft draft(book, state);
    Context context{.situation = draft};
    return work(Compiler(book).roll(expression), context);
}

} // namespace

PlainRoll rollPlainDice(std::string_view expression, Dice dice) {
    DiceCup cup(std::move(dice));
    auto thrown =
        withoutAGame(expression, [&](const Roll& roll, Context& context) { return throwDice(roll, context, cup, {}); });
    cup.refuseSpareFaces();
    return {std::move(thrown), cup.thrown()};
}

std::map<Number, Chance> weighPlainDice(std::string_view expression) {
    return withoutAGame(expression, weighRoll);
}

} // namespace brevet
