#include "app/game/due_heirs.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/binding.h"
#include "rules/play/subjects.h"

namespace brevet {
namespace {

Value argumentOf(const DueItem& item, const Input& input) {
    return item.arguments.contains(input.id) ? item.arguments.at(input.id) : Value();
}

bool mayHaveTwins(const DueItem& item, const Draft& draft) {
    const auto* procedure = findById(draft.book().procedures, item.procedure);
    return procedure != nullptr && procedure->eachTime;
}

/// What was typed about a role's subject, such as its cover, says nothing of the one in its place.
void forgetFieldsOf(const Input& role, const Procedure& procedure, Inputs& inputs) {
    std::erase_if(inputs, [&](const auto& typed) {
        return typed.first.starts_with(role.id + ".") && findById(procedure.inputs, typed.first) == nullptr;
    });
}

} // namespace

bool DueHeirs::isSameRoll(const DueItem& old, const DueItem& item) const {
    return old.procedure == item.procedure && old.subject.isSubject() == item.subject.isSubject() &&
           counterparts_.of(old.subject) == item.subject;
}

void DueHeirs::noteRecasting(const Action& old, const Action& again, const Draft& now) {
    const auto* before = old.as<act::Do>();
    const auto* after = again.as<act::Do>();
    if (before == nullptr || after == nullptr || before->inputs == after->inputs) {
        return;
    }
    for (const auto& role : now.book().procedure(after->procedure).inputs) {
        if (!role.isRole() || role.type.isList || !before->inputs.contains(role.id) ||
            !after->inputs.contains(role.id)) {
            continue;
        }
        const auto meant = matchSubjects(now, after->inputs.at(role.id), role.type.kinds);
        const auto& earlier = before->inputs.at(role.id);
        const auto& newIds = counterparts_.newIds();
        if (meant.size() == 1 && now.idOf(meant.front()) != (newIds.contains(earlier) ? newIds.at(earlier) : earlier)) {
            moves_[earlier] = now.idOf(meant.front());
            justRecast_ = true;
        }
    }
}

void DueHeirs::pair(const Entry& old, std::span<const Entry> again, const Draft& was, const Draft& now) {
    const auto forgetHeir = [&](const DueItem& item) {
        std::erase_if(heirs_, [&](const auto& heir) { return heir.second == item.serial; });
    };
    if (!std::exchange(hasBegun_, true)) {
        // What was owed before the correction is its own heir, and no twin's.
        for (const auto& item : was.due()) {
            if (mayHaveTwins(item, now) && std::ranges::count(old.changes.dueAdded, item) == 0) {
                heirs_[item.serial] = item.serial;
            }
        }
    }
    std::vector<DueItem> unclaimed;
    for (const auto& entry : again) {
        std::ranges::for_each(entry.changes.dueRemoved, forgetHeir);
        std::ranges::copy(entry.changes.dueAdded, std::back_inserter(unclaimed));
    }
    std::vector<DueItem> orphans;
    for (const auto& item : old.changes.dueAdded) {
        heirs_.erase(item.serial);
        const auto isSame = [&](const DueItem& each) { return isSameRoll(item, each); };
        if (mayHaveTwins(item, now)) {
            if (const auto twin = std::ranges::find_if(unclaimed, isSame); twin != unclaimed.end()) {
                heirs_[item.serial] = twin->serial;
                unclaimed.erase(twin);
            } else if (item.subject.isSubject()) {
                orphans.push_back(item);
            }
        } else if (const auto* same = firstWhere(now.due(), isSame)) {
            // Its own dice come before those that moved to it.
            forgetHeir(*same);
            std::erase_if(unclaimed, isSame);
        } else if (item.subject.isSubject()) {
            orphans.push_back(item);
        }
    }
    const auto passOn = [&](const auto& follows) {
        std::erase_if(orphans, [&](const DueItem& item) {
            const auto heir = std::ranges::find_if(unclaimed, [&](const DueItem& each) {
                return each.procedure == item.procedure && each.subject.isSubject() &&
                       follows(item.subject.subject(), each.subject.subject());
            });
            if (heir == unclaimed.end()) {
                return false;
            }
            heirs_[item.serial] = heir->serial;
            moves_[was.idOf(item.subject.subject())] = now.idOf(heir->subject.subject());
            unclaimed.erase(heir);
            return true;
        });
    };
    passOn([&](SubjectRef from, SubjectRef to) {
        return moves_.contains(was.idOf(from)) && moves_.at(was.idOf(from)) == now.idOf(to);
    });
    // Such as the roll of the officer with the unit that was hit.
    if (std::exchange(justRecast_, false)) {
        passOn([&](SubjectRef from, SubjectRef to) { return was.sideOf(from) == now.sideOf(to); });
    }
}

const DueItem* DueHeirs::heirOf(const DueItem& old, const std::vector<DueItem>& due) const {
    const auto* heir = firstWhere(
        due, [&](const DueItem& item) { return heirs_.contains(old.serial) && item.serial == heirs_.at(old.serial); });
    if (heir != nullptr && isSameRoll(old, *heir)) {
        return heir;
    }
    const auto* same = firstWhere(due, [&](const DueItem& item) {
        const auto isClaimed = [&](const auto& each) { return each.second == item.serial; };
        return isSameRoll(old, item) && std::ranges::none_of(heirs_, isClaimed);
    });
    return same != nullptr ? same : heir;
}

void DueHeirs::readdress(Action& action, const DueItem& old, const DueItem& heir, const Draft& now) const {
    auto& inputs = *action.inputs();
    if (action.is<act::Skip>()) {
        inputs = actionFor(now, heir).inputs;
        return;
    }
    const auto& procedure = now.book().procedure(heir.procedure);
    const bool hasMoved = !isSameRoll(old, heir);
    for (const auto& input : procedure.inputs) {
        const auto passed = counterparts_.of(argumentOf(old, input));
        const auto passedNow = argumentOf(heir, input);
        const auto typed = inputs.find(input.id);
        if (passed == passedNow) {
            // Such as the leader who helped the other unit.
            if (hasMoved && passed.isNone() && input.isRole() && !input.required) {
                inputs.erase(input.id);
                forgetFieldsOf(input, procedure, inputs);
            }
            continue;
        }
        if (input.isRole()) {
            forgetFieldsOf(input, procedure, inputs);
        }
        // What the umpire typed over it stands.
        if (typed != inputs.end() && (passed.isNone() ? input.required && input.isRole()
                                                      : typed->second == typedText(now, passed, input.type))) {
            inputs.erase(typed);
        }
    }
    for (const auto& [role, id] : actionFor(now, heir).inputs) {
        if (hasMoved || !inputs.contains(role)) {
            inputs[role] = id;
        }
    }
}

} // namespace brevet
