#pragma once

#include "rules/play/draft.h"

namespace brevet {

// What a roster says of one subject's fields, for the umpire.

/// A state that should catch the eye.
struct RosterBadge {
    Message words;
    Badge loudness = Badge::Plain;
    bool isSecret = false;

    bool operator==(const RosterBadge&) const = default;
};

/// Those that the book gives it, loudest first. In a book with none, a choice with a column of its own has a plain one
/// once it leaves its default.
std::vector<RosterBadge> badgesOf(const Draft& draft, SubjectRef subject);
/// Whether the book gives this value of the field a badge.
bool wearsBadge(const Field& field, const Value& value);
/// A flag's label, or a choice's option.
Message stateWords(const Field& field, const Value& value, const Draft& draft);
/// The rest that is worth reading: its grade, the fields that a column always shows, and whatever is not as usual.
/// In brief, a column that stands as it would start is left out too.
std::vector<Message> traitsOf(const Draft& draft, SubjectRef subject, bool inBrief = false);
/// Whether a choice says what a unit is, as its arm, grade and weapon do, and not how it stands.
bool tellsItsNature(const Book& book, const Field& field);
/// The first of a unit's strengths that applies to it, or null.
const Field* strengthFieldOf(const Draft& draft, SubjectRef subject);
/// "3 fig.", as the book words that much of a field.
Message amountOf(const Draft& draft, SubjectRef subject, const Field& field, const Number& amount);

} // namespace brevet
