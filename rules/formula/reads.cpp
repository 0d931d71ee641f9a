#include "rules/formula/reads.h"

#include <algorithm>

namespace brevet {

Reads& Reads::operator|=(const Reads& other) {
    locals.insert(other.locals.begin(), other.locals.end());
    addBeyondLocals(other);
    return *this;
}

void Reads::addBeyondLocals(const Reads& other) {
    depth = std::max(depth, other.depth);
    fields |= other.fields;
    listed |= other.listed;
    facts.insert(other.facts.begin(), other.facts.end());
    subjects.insert(other.subjects.begin(), other.subjects.end());
    for (const auto ids : {&Reads::options, &Reads::charts, &Reads::definitions, &Reads::procedures}) {
        (this->*ids).insert((other.*ids).begin(), (other.*ids).end());
    }
}

std::size_t Reads::names() const {
    return subjects.size() + options.size() + charts.size() + definitions.size() + procedures.size();
}

} // namespace brevet
