// What a book tells its players in its author's own words.
#include "rules/book/explanations.h"
#include "rules/book/loaders.h"

#include "rules/core/spelling.h"

namespace brevet {
namespace {

/// No id of an author's has a stroke in it.
std::string addressInTotal(const std::string& total, const std::string& modifier) {
    return total + '/' + modifier;
}

} // namespace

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
    const auto explain = [&](const Block& block, std::string address) {
        if (block.has("explain")) {
            book.advice.push_back({.id = std::move(address), .say = block.wording("explain", compiler)});
        }
    };
    for (const auto& block : root.blocks("total")) {
        explain(block, addressInTotal(block.text("id"), ""));
    }
    for (const auto& block : root.blocks("modifier")) {
        explain(block, addressInTotal(block.text("to"), block.text("id")));
    }
}

const Wording* explanationOf(const Book& book, const Total& total, const Modifier* modifier) {
    const auto* advice = findById(book.advice, addressInTotal(total.id, modifier != nullptr ? modifier->id : ""));
    return advice != nullptr ? &advice->say : nullptr;
}

bool isParagraph(const Advice& advice) {
    return advice.id.find('/') == std::string::npos;
}

} // namespace brevet
