#include "rules/formula/trace.h"

#include <algorithm>
#include <utility>

namespace brevet {
namespace {

thread_local const Trace* runningTrace = nullptr;
thread_local Footprint* tracedRule = nullptr;

} // namespace

RuleFor RuleFor::of(const std::string& rule, const Value& subject) {
    return {rule, subject.isSubject() ? std::optional(subject.subject()) : std::nullopt};
}

void FieldSet::add(SubjectRef subject, std::size_t fieldSlot) {
    if (indexOf(subject) >= bySubject_.size()) {
        bySubject_.resize(indexOf(subject) + 1);
    }
    bySubject_[indexOf(subject)].set(fieldSlot);
}

void FieldSet::add(const FieldSet& other, std::size_t last) {
    bySubject_.resize(std::max(bySubject_.size(), last + 1));
    for (std::size_t index = 0; index < other.bySubject_.size(); ++index) {
        bySubject_[std::min(index, last)] |= other.bySubject_[index];
    }
}

bool FieldSet::meets(const FieldSet& other) const {
    for (std::size_t index = 0; index < std::min(bySubject_.size(), other.bySubject_.size()); ++index) {
        if ((bySubject_[index] & other.bySubject_[index]).any()) {
            return true;
        }
    }
    return false;
}

Slots FieldSet::slots() const {
    Slots all;
    for (const auto& slots : bySubject_) {
        all |= slots;
    }
    return all;
}

Trace::Trace(Footprints& footprints, const std::set<std::string>& passedOver)
    : footprints_(footprints), passedOver_(passedOver), outer_(std::exchange(runningTrace, this)) {}

Trace::~Trace() {
    runningTrace = outer_;
}

Trace::Scope::Scope(const std::string& rule, const Value& subject) : outer_(tracedRule) {
    if (runningTrace != nullptr) {
        tracedRule = &runningTrace->footprints_[RuleFor::of(rule, subject)];
    }
}

Trace::Scope::~Scope() {
    tracedRule = outer_;
}

bool Trace::passesOver(const std::string& rule) {
    return runningTrace != nullptr && runningTrace->passedOver_.contains(rule);
}

Footprint* Trace::current() {
    return tracedRule;
}

} // namespace brevet
