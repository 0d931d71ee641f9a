#pragma once

#include "rules/book/book.h"

namespace brevet {

/// The stages of a sequence such as a charge, and how far it has come.
struct Stages {
    std::vector<Message> names;
    std::size_t current = 0;
};

/// Empty for a procedure that stands alone. One that is not due can only begin a sequence.
Stages stagesAround(const Book& book, const Procedure& procedure, bool isDue);

/// Whether it earns a button in this phase: it has a key of one letter, is no later stage of what has a button, and
/// belongs to the phase or to none.
bool isInCommonUse(const Book& book, const Procedure& procedure, const std::string& phase);

} // namespace brevet
