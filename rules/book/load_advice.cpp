// What a book tells its players in its author's own words.
#include "rules/book/loaders.h"

namespace brevet {

void loadAdvice(const Block& root) {
    auto& book = root.book();
    Compiler compiler(book);
    const auto side = Type::subject(only(Kind::Side));
    for (const auto& block : root.blocks("advice")) {
        block.allowOnly({"id", "label", "topic", "when", "say", "secret"});
        block.require("say");
        book.advice.push_back(
            {.id = block.id(),
             .label = block.words("label"),
             .topic = static_cast<Advice::Topic>(block.oneOf("topic", {"rule", "victory", "situation"})),
             .when = block.formula("when", compiler, Type::flag()),
             .say = block.wording("say", compiler),
             .secretTo = block.has("secret") ? constant(block.value("secret", side), side) : Formula{}});
    }
}

} // namespace brevet
