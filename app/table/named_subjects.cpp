#include "app/table/named_subjects.h"

#include "app/table/form_parties.h"
#include "rules/core/spelling.h"
#include "rules/play/status.h"
#include "rules/play/subjects.h"

#include <algorithm>

namespace brevet {
namespace {

void addNamed(std::vector<SubjectRef>& named, const Draft& draft, SubjectRef subject) {
    constexpr std::size_t handful = 8;
    if (named.size() < handful && indexOf(subject) < draft.subjectCount() && draft.kindOf(subject) != Kind::Side &&
        std::ranges::count(named, subject) == 0) {
        named.push_back(subject);
    }
}

void addNamesWithin(std::vector<SubjectRef>& named, const Draft& draft, const Message& message) {
    if (message.kind == Message::Kind::Name) {
        addNamed(named, draft, subjectAt(static_cast<std::size_t>(message.number.floor())));
    }
    for (const auto& part : message.parts) {
        addNamesWithin(named, draft, part);
    }
}

} // namespace

std::vector<SubjectRef> namedIn(const Draft& draft, const Action& action) {
    std::vector<SubjectRef> named;
    const auto* deed = action.as<act::Do>();
    const auto* procedure = deed != nullptr ? findById(draft.book().procedures, deed->procedure) : nullptr;
    if (procedure == nullptr) {
        return named;
    }
    for (const auto& input : procedure->inputs) {
        const auto typed = deed->inputs.find(input.id);
        if (!input.isRole() || typed == deed->inputs.end()) {
            continue;
        }
        const auto value = orNothing([&] { return readTyped(draft, typed->second, input.typeAsTyped(), input.id); });
        for (const auto& item : value.items()) {
            if (item.isSubject()) {
                addNamed(named, draft, item.subject());
            }
        }
    }
    return named;
}

std::vector<SubjectRef> namedInForm(const Draft& draft, const Action& action) {
    auto named = namedIn(draft, action);
    const auto* deed = action.as<act::Do>();
    const auto* stage = deed != nullptr ? findById(draft.book().procedures, deed->procedure) : nullptr;
    if (stage == nullptr || stage->stageOf.empty()) {
        return named;
    }
    auto pencilled = draft.renewed();
    const auto binding = orNothing([&] { return bindInputs(pencilled, *stage, deed->inputs); });
    if (binding.due) {
        for (const auto& party : partiesOf(pencilled, binding)) {
            if (binding.inputs[party.slot].isSubject()) {
                addNamed(named, draft, binding.inputs[party.slot].subject());
            }
        }
    }
    return named;
}

std::vector<SubjectRef> namedIn(const Draft& draft, const Entry& entry) {
    auto named = namedIn(draft, entry.action);
    for (const auto& line : entry.lines) {
        if (line.kind == Line::Kind::Result) {
            addNamesWithin(named, draft, line.label);
        }
    }
    return named;
}

} // namespace brevet
