#include "rules/forecast/footprints.h"

#include <algorithm>

namespace brevet {

RuleFor RuleFor::of(const std::string& rule, const Value& subject) {
    return {rule, subject.isSubject() ? std::optional(subject.subject()) : std::nullopt};
}

void FieldSet::add(std::size_t subject, std::size_t fieldSlot) {
    if (subject >= bySubject_.size()) {
        bySubject_.resize(subject + 1);
    }
    bySubject_[subject].set(fieldSlot);
}

bool FieldSet::meets(const FieldSet& other) const {
    for (std::size_t index = 0; index < std::min(bySubject_.size(), other.bySubject_.size()); ++index) {
        if ((bySubject_[index] & other.bySubject_[index]).any()) {
            return true;
        }
    }
    return false;
}

FieldSlots FieldSet::slots() const {
    FieldSlots all;
    for (const auto& slots : bySubject_) {
        all |= slots;
    }
    return all;
}

void Footprints::created(Kind kind) {
    // The name and number that a new subject gets depend on those made before it.
    looking();
    changing().creates |= only(kind);
}

Footprint& Footprints::looking() {
    auto& footprint = *atWork_.back();
    footprint.lastLook = std::max(footprint.lastLook, turn);
    return footprint;
}

Footprint& Footprints::changing() {
    auto& footprint = *atWork_.back();
    footprint.firstChange = std::min(footprint.firstChange, turn);
    return footprint;
}

} // namespace brevet
