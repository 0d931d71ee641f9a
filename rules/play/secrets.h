#pragma once

#include "rules/play/audience.h"
#include "rules/play/draft.h"

namespace brevet {

// What is a secret, and whose.

/// Whether other sides must not know of it: it is hidden, with a hidden unit, yet to arrive or not in this game, or it
/// is a command of nothing but such members.
bool isConcealed(const Situation& situation, SubjectRef subject);
/// Who may know that the subject is there.
Audience audienceOf(SubjectRef subject, const Draft& draft);
/// Who may know this field of a subject that they see. A field that starts from a secret option is as secret as that.
Audience audienceOf(const Field& field, SubjectRef subject, const Draft& draft);
/// Who may know what a book keeps with this `secret` formula.
Audience keepersOf(const Formula& secretTo, const Draft& draft, std::span<const Value> locals = {});
/// Who may know that the rule has come up for these inputs: the side that it names, or else whoever may know why.
Audience audienceOf(const Procedure& rule, const Draft& draft, std::span<const Value> inputs);

/// Gathers who may know all the secret options and fields that some formulas can read. The fields are taken to be
/// those of the subjects that a formula names or finds in `locals`. If it could reach others, they are the umpire's.
struct Readership {
    const Draft& draft;
    std::span<const Value> locals;
    Audience audience;

    Readership& add(const Formula& formula);
    Readership& add(const Wording& wording);
    /// Its conditions and its work, but not its effects: what a rule does is done on the table.
    Readership& add(const Step& step);
    Readership& add(const Total& total);
};

} // namespace brevet
