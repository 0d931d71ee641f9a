#include "app/table/form_picks.h"

#include "app/table/form_stages.h"
#include "rules/core/lists.h"
#include "rules/play/labels.h"
#include "rules/play/subjects.h"

#include <algorithm>
#include <utility>

namespace brevet {
namespace {

std::vector<const Input*> mainRolesOf(const Procedure& procedure) {
    std::vector<const Input*> roles;
    for (std::size_t slot = 0; const auto& input : procedure.inputs) {
        const bool isQuick = std::ranges::count(procedure.quick, slot++) > 0;
        if (input.isRole() && input.asked && (input.required || isQuick)) {
            roles.push_back(&input);
        }
    }
    return roles;
}

} // namespace

Message whyNotTaken(const Draft& draft, const FormModel& form, SubjectRef subject) {
    const auto kind = draft.kindOf(subject);
    if (kind == Kind::Command || kind == Kind::Side) {
        return {};
    }
    auto reason = phrase("{name} was not taken: this card has no place for it.");
    if (form.skip) {
        reason = phrase("{name} was not taken: this card is for what is due. Click Later to do something else first.");
    } else if (std::ranges::any_of(form.rows, [&](const FormRow& row) {
                   return row.isRole() && row.shown && row.place != FormRow::Place::Essential &&
                          includes(row.type.kinds, kind);
               })) {
        reason = phrase("{name} was not taken: first click the box that it belongs in, or × beside the one that it is "
                        "to replace.");
    } else if (std::ranges::any_of(mainRolesOf(*form.procedure),
                                   [&](const Input* role) { return includes(role->typeAsTyped().kinds, kind); })) {
        reason = phrase("{name} was not taken: first click × beside the one that it is to replace.");
    }
    return withNamesakesApart(std::move(reason).with("name", draft.nameOf(subject)), draft);
}

act::Do withPicksOf(const Draft& draft, const FormModel& form, const Procedure& next) {
    act::Do begun{.procedure = next.id};
    const auto from = form.skip ? std::vector<const Input*>() : mainRolesOf(*form.procedure);
    const auto to = mainRolesOf(next);
    const auto carry = [&](const Input* old, const Input* role) {
        const auto picked = form.entries.inputs.find(old->id);
        if (picked == form.entries.inputs.end()) {
            return false;
        }
        const auto found = matchSubjects(draft, picked->second, old->typeAsTyped().kinds);
        return found.size() == 1 && includes(role->typeAsTyped().kinds, draft.kindOf(found.front())) &&
               begun.inputs.try_emplace(role->id, picked->second).second;
    };
    // Whoever acts stays the one who acts. Only those who cannot keep their place look for another.
    std::vector<const Input*> displaced;
    for (std::size_t place = 0; place < from.size(); ++place) {
        if (place >= to.size() || !carry(from[place], to[place])) {
            displaced.push_back(from[place]);
        }
    }
    for (const auto* old : displaced) {
        for (const auto* role : to) {
            if (carry(old, role)) {
                break;
            }
        }
    }
    return begun;
}

const Procedure* usualProcedure(const Book& book, std::size_t phase) {
    // The one with the most to enter is the one that gains most from standing ready.
    const auto offered = offeredProcedures(book, false);
    const auto usual = std::ranges::max_element(offered, {}, [&](const Procedure* procedure) {
        return std::pair(procedure->rollsDice && isInCommonUse(book, *procedure, book.phases.at(phase).id),
                         procedure->inputs.size());
    });
    return usual != offered.end() ? *usual : nullptr;
}

} // namespace brevet
