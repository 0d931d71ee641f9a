#pragma once

#include "rules/formula/reads.h"

#include <functional>
#include <limits>
#include <map>

namespace brevet {

/// Stands for the game as a whole where a subject is wanted. Whoever lists subjects reads it, and a new one touches it.
constexpr auto nobody = subjectAt(std::numeric_limits<std::uint32_t>::max());

inline SubjectRef orNobody(const Value& subject) {
    return subject.isSubject() ? subject.subject() : nobody;
}

/// What a draft tells its schedule: every change, and what the question in hand has read.
struct Trail {
    /// A subject, or something that refers to it, has changed.
    struct Touch {
        SubjectRef subject;
        /// All of them for a new subject, and none for a change in what it owes.
        FieldSlots fields;
    };
    struct Question {
        SubjectRef about = nobody;
        std::vector<SubjectRef> others;
        FieldSlots fields;
        /// It read too many others to name them.
        bool wide = false;
        bool askedIfDue = false;

        void read(SubjectRef subject, std::size_t fieldSlot);
    };

    std::vector<Touch> touches;
    Question question;
};

/// One question that is put again and again about many subjects, such as whether a rule applies to them. It knows
/// whose answer may have changed since it was last given, so that a thousand rolls in one action do not each go through
/// the whole roster. It may name too many, never too few. It holds for one reading of the clock.
class Rechecks {
public:
    explicit Rechecks(Trail& trail) : trail_(trail), touchesSeen_(trail.touches.size()) {}

    /// Gives the answer, and notes what it rests on.
    bool ask(SubjectRef subject, const std::function<bool()>& question);
    void doubt(SubjectRef subject) { doubted_.insert(subject); }
    /// Goes once through those in doubt, in the roster's order, with any further on whom a visit puts in doubt.
    void visitDoubted(const std::function<void(SubjectRef)>& visit);

private:
    void catchUp();

    Trail& trail_;
    std::size_t touchesSeen_;
    std::set<SubjectRef> doubted_;
    /// For each subject, the others whose answers read it.
    std::map<SubjectRef, std::set<SubjectRef>> readers_;
    /// The fields that each wide answer read.
    std::map<SubjectRef, FieldSlots> wide_;
};

} // namespace brevet
