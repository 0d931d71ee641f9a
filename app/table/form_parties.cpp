#include "app/table/form_parties.h"

#include "app/text/speech.h"
#include "rules/core/lists.h"
#include "rules/play/labels.h"
#include "rules/play/status.h"

#include <algorithm>

namespace brevet {

std::vector<Party> partiesOf(const Draft& draft, const Binding& binding) {
    const auto& procedure = *binding.procedure;
    std::vector<Party> parties;
    for (std::size_t slot = 0; slot < procedure.inputs.size() && parties.size() < 2; ++slot) {
        const auto& role = procedure.inputs[slot];
        const bool isMain = role.required || (!draft.isCalculator() && std::ranges::count(procedure.quick, slot) > 0);
        if (!role.type.is(Type::Base::Subject) || !isMain) {
            continue;
        }
        auto& party = parties.emplace_back(Party{.slot = slot, .role = role.id, .label = bookPhrase(role.label)});
        if (draft.isCalculator() || !binding.inputs[slot].isSubject()) {
            continue;
        }
        const auto* counter = firstWhere(binding.counters, [&](const Counter& each) { return each.slot == slot; });
        const auto subject = counter != nullptr ? counter->marker : binding.inputs[slot].subject();
        party.name = withNamesakesApart(draft.nameOf(subject), draft);
        party.colour = colourOfSide(draft, subject);
        if (const auto number = labelNumberOf(draft, subject)) {
            party.number = number->toString();
        }
    }
    return parties;
}

Message withPartyNamed(const Message& result, const std::vector<Party>& parties, const Speech& speech) {
    const auto words = speech.text(result);
    for (const auto& party : parties) {
        if (const auto role = speech.text(party.label) + ' '; !party.name.empty() && words.startsWith(role)) {
            return sentences({party.name, literal(words.mid(role.size()).toStdString())});
        }
    }
    return result;
}

} // namespace brevet
