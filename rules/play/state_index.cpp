#include "rules/play/state_index.h"

#include "rules/core/lists.h"

#include <algorithm>

namespace brevet {

bool StateIndex::hasId(const std::string& id) {
    if (ids_.empty()) {
        for (const auto& subject : state_->subjects) {
            ids_.insert(subject.id);
        }
    }
    return ids_.contains(id);
}

std::vector<SubjectRef> StateIndex::referrers(SubjectRef target, std::size_t fieldSlot) {
    if (!hasLinks(fieldSlot)) {
        auto& links = links_[fieldSlot];
        for (std::size_t index = 0; index < state_->subjects.size(); ++index) {
            if (const auto& value = state_->subjects[index].fields[fieldSlot]; value.isSubject()) {
                links.emplace_back(value.subject(), subjectAt(index));
            }
        }
        std::ranges::stable_sort(links, {}, &Link::first);
    }
    return mapped(std::ranges::equal_range(links_[fieldSlot], target, {}, &Link::first), &Link::second);
}

void StateIndex::follow(const Changes& applied, const Book& book) {
    if (!applied.created.empty() || !applied.withdrawn.empty() || !applied.options.empty()) {
        *this = StateIndex(*state_);
    }
    searches.clear();
    for (const auto& change : applied.fields) {
        links_.erase(change.slot);
        std::erase_if(totals, [&](const auto& total) {
            return book.fields[total.first.second].derived.reads.fields[change.slot];
        });
    }
}

} // namespace brevet
