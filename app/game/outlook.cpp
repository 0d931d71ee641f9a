#include "app/game/outlook.h"

#include "app/text/speech.h"
#include "rules/core/spelling.h"
#include "rules/play/odds.h"
#include "rules/play/plain_dice.h"

namespace brevet {
namespace {

OddsBar barOf(const Message& label, const Chance& chance) {
    return {textOf(label), chance.toDouble(), qt(chance.toString())};
}

/// The value that the procedure asks for or, if it has no results to show, its last one that varies.
const ValueOdds* chartedValue(const Procedure& procedure, const Odds& odds) {
    if (!procedure.oddsOf.empty() || !odds.outcomes.empty()) {
        return findById(odds.values, procedure.oddsOf);
    }
    const auto last = std::find_if(odds.values.rbegin(), odds.values.rend(),
                                   [](const ValueOdds& value) { return value.chances.size() > 1; });
    return last == odds.values.rend() ? nullptr : &*last;
}

double chanceOfWinning(const Procedure& procedure, const Odds& odds) {
    const auto* value = chartedValue(procedure, odds);
    if (value == nullptr) {
        return odds.outcomes.empty() ? 0 : odds.outcomes.front().chance.toDouble();
    }
    double chance = 0;
    for (const auto& [each, weight] : value->chances) {
        chance += each.isNumber() && each.number() > 0 ? weight.toDouble() : 0;
    }
    return chance;
}

void chart(const Scene& scene, const Procedure& procedure, const Odds& odds, Outlook& outlook) {
    if (const auto* value = chartedValue(procedure, odds)) {
        outlook.title = bookText(value->label);
        outlook.winning = textOf(phrase("{what} above 0").with("what", bookPhrase(value->label)));
        for (const auto& [each, chance] : value->chances) {
            outlook.bars.push_back(barOf(describe(each, value->type, scene.draft()), chance));
        }
    } else {
        for (const auto& outcome : odds.outcomes) {
            outlook.bars.push_back(barOf(bookPhrase(outcome.label), outcome.chance));
        }
        if (!outlook.bars.empty()) {
            outlook.winning = outlook.bars.front().label;
        }
    }
    for (const auto& value : odds.values) {
        const auto likeliest =
            std::ranges::max_element(value.chances, {}, [](const auto& entry) { return entry.second.toDouble(); });
        if (likeliest->first.isNumber()) {
            outlook.values[value.id] = likeliest->first.number().toDouble();
        }
    }
}

std::optional<double> chanceWith(const Scene& scene, act::Do action, const Alternative& alternative) {
    action.inputs[alternative.first] = alternative.second;
    try {
        return chanceOfWinning(scene.book()->procedure(action.procedure), oddsOf(*scene.book(), scene.state(), action));
    } catch (const Refusal&) {
        return std::nullopt;
    }
}

} // namespace

Outlook outlookOf(const Scene& scene, const act::Do& action, const std::vector<Alternative>& alternatives,
                  const std::function<bool()>& wanted) {
    Outlook outlook;
    try {
        const auto& procedure = scene.book()->procedure(action.procedure);
        const auto odds = oddsOf(*scene.book(), scene.state(), action);
        chart(scene, procedure, odds, outlook);
        for (const auto& alternative : alternatives) {
            if (outlook.bars.empty() || (wanted && !wanted())) {
                break;
            }
            if (const auto chance = chanceWith(scene, action, alternative)) {
                outlook.effects[alternative] = *chance - chanceOfWinning(procedure, odds);
            }
        }
    } catch (const Refusal& refusal) {
        outlook.refusal = refusal;
    }
    return outlook;
}

std::vector<OddsBar> plainDiceBars(const std::string& expression) {
    std::vector<OddsBar> bars;
    for (const auto& [total, chance] : weighPlainDice(expression)) {
        bars.push_back(barOf(plainNumber(total), chance));
    }
    return bars;
}

std::vector<const Procedure*> offeredProcedures(const Book& book, bool forCalculator) {
    std::vector<const Procedure*> offered;
    for (const auto& procedure : book.procedures) {
        if (forCalculator ? procedure.inCalculator : procedure.offered) {
            offered.push_back(&procedure);
        }
    }
    std::ranges::stable_sort(offered, {}, [](const Procedure* procedure) {
        const auto roles = std::ranges::count_if(procedure->inputs,
                                                 [](const Input& input) { return input.isRole() && input.required; });
        return std::tuple(procedure->key.size() != 1, !procedure->rollsDice, roles < 2, roles < 1);
    });
    return offered;
}

} // namespace brevet
