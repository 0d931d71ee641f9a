#pragma once

#include "rules/play/draft.h"

namespace brevet {

// Counters in the roles of units. A counter is a marker that stands for a hidden unit or, as a dummy, for none.

/// A counter that was given a role.
struct Counter {
    std::size_t slot = 0;
    SubjectRef marker{};
    /// Who plays the role: the hidden unit or, for a dummy, the marker posing as one.
    SubjectRef player{};
    Message name;

    [[nodiscard]] bool isDummy() const { return marker == player; }
};

/// The first role, as far as it helps to read a later one.
struct Doer {
    Value subject;
    /// It was given as a number that an enemy's counter has too.
    bool inDoubt = false;
};
Doer doerFrom(const Draft& draft, std::string_view text, const Value& subject);

/// The subject that a text means in a role, which may be a marker if the role takes counters. A number that could be
/// a counter's as well as a hidden unit's is refused, with what to type for each.
SubjectRef findForRole(const Draft& draft, std::string_view text, const Input& role, const Doer& doer = {});
/// Says which was taken, where a unit in plain view has the number of one of its side's counters. Else empty.
Message remarkOnNumber(const Draft& draft, std::string_view text, SubjectRef unit);

/// Whether it is a dummy that has left the table.
bool isUnmaskedDummy(const Draft& draft, const Value& subject);
/// Puts the counter's name wherever its player's stands.
void nameByCounter(Message& message, const Counter& counter);

} // namespace brevet
