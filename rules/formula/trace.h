#pragma once

#include "rules/core/limits.h"
#include "rules/formula/type.h"

#include <bitset>
#include <map>
#include <optional>
#include <set>

namespace brevet {

/// One rule as it applies to one subject, or with no subject to the game as a whole.
struct RuleFor {
    std::string rule;
    std::optional<SubjectRef> subject;

    static RuleFor of(const std::string& rule, const Value& subject);
    auto operator<=>(const RuleFor&) const = default;
};

using Slots = std::bitset<limits::fields>;

/// Some of the fields of some subjects.
class FieldSet {
public:
    void add(SubjectRef subject, std::size_t fieldSlot);
    /// Every subject from position `last` on counts as that one.
    void add(const FieldSet& other, std::size_t last);
    [[nodiscard]] bool meets(const FieldSet& other) const;
    /// The fields that it has of any subject.
    [[nodiscard]] Slots slots() const;

private:
    std::vector<Slots> bySubject_;
};

/// What a rule was seen to depend on and to change.
struct Footprint {
    FieldSet reads;
    FieldSet writes;
    /// The procedures of which it asked whether they are due.
    std::set<std::string> awaits;
    std::set<RuleFor> makesDue;
    /// The kinds of subject that it looked through, and those that it added to.
    Kinds lists = 0;
    Kinds creates = 0;
    bool endsGame = false;
};

using Footprints = std::map<RuleFor, Footprint>;

/// While one lives, the rules that run on its thread leave their footprints. A forecast uses them to follow rules
/// apart that cannot affect one another.
class Trace {
public:
    /// The timed rules in `passedOver` do not come up at all.
    Trace(Footprints& footprints, const std::set<std::string>& passedOver);
    ~Trace();
    Trace(const Trace&) = delete;
    Trace& operator=(const Trace&) = delete;

    /// Names the rule that is at work until the end of the scope.
    class Scope {
    public:
        Scope(const std::string& rule, const Value& subject);
        ~Scope();
        Scope(const Scope&) = delete;
        Scope& operator=(const Scope&) = delete;

    private:
        Footprint* outer_;
    };

    /// The footprint of the rule at work, or null where nothing is being traced.
    static Footprint* current();
    static bool passesOver(const std::string& rule);

private:
    Footprints& footprints_;
    const std::set<std::string>& passedOver_;
    const Trace* outer_;
};

} // namespace brevet
