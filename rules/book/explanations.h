#pragma once

#include "rules/book/book.h"

namespace brevet {

/// The author's words for a total's base or for one of its modifiers, or null.
const Wording* explanationOf(const Book& book, const Total& total, const Modifier* modifier = nullptr);
/// Those words are kept among the book's advice. This tells its paragraphs from them.
bool isParagraph(const Advice& advice);

} // namespace brevet
