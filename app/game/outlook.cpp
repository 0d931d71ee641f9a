#include "app/game/outlook.h"

#include "rules/core/lists.h"
#include "rules/core/spelling.h"
#include "rules/play/binding.h"
#include "rules/play/odds.h"
#include "rules/play/plain_dice.h"

namespace brevet {
namespace {

OddsBar barOf(const Message& label, const Chance& chance) {
    return {label, chance.toDouble(), QString::fromStdString(chance.toString())};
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
        outlook.title = bookPhrase(value->label);
        outlook.winning = phrase("{what} above 0").with("what", outlook.title);
        for (const auto& [each, chance] : value->chances) {
            outlook.bars.push_back(barOf(describe(each, value->type, scene.draft()), chance));
        }
    } else if (!odds.outcomes.empty()) {
        outlook.bars =
            mapped(odds.outcomes, [](const auto& each) { return barOf(bookPhrase(each.label), each.chance); });
        outlook.winning = outlook.bars.front().label;
    }
}

std::map<std::string, double> profileOf(Draft draft, const Procedure& procedure, const Inputs& typed,
                                        const Odds& odds) {
    std::map<std::string, double> measures;
    const auto inputs = bindInputs(draft, procedure, typed).inputs;
    for (const auto& [measure, name] : procedure.profile) {
        const auto slot = std::ranges::find(procedure.inputs, name, &Input::id) - procedure.inputs.begin();
        auto value = slot < std::ssize(inputs) ? inputs[static_cast<std::size_t>(slot)] : Value();
        if (const auto* weighed = findById(odds.values, name)) {
            value = std::ranges::max_element(weighed->chances, {}, [](const auto& each) {
                        return each.second.toDouble();
                    })->first;
        }
        if (value.isNumber()) {
            measures[measure] = value.number().toDouble();
        }
    }
    return measures;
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
                  const std::stop_token& stop, const Called& called) {
    Outlook outlook;
    try {
        const auto& procedure = scene.book()->procedure(action.procedure);
        const auto odds = oddsOf(*scene.book(), scene.state(), action, called);
        chart(scene, procedure, odds, outlook);
        outlook.profile = profileOf(scene.draft(), procedure, action.inputs, odds);
        for (const auto& alternative : alternatives) {
            if (outlook.bars.empty() || !called.throws.empty() || stop.stop_requested()) {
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
    return mapped(weighPlainDice(expression),
                  [](const auto& way) { return barOf(plainNumber(way.first), way.second); });
}

std::string opposingTotal(const Procedure& procedure) {
    for (const auto& step : procedure.steps) {
        if (const auto* totals = step.as<TotalStep>(); totals != nullptr && totals->calls.size() == 2) {
            return procedure.locals[totals->calls.back().slot].id;
        }
    }
    return "";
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

const Procedure* openingProcedure(const std::vector<const Procedure*>& offered) {
    const auto opposed = std::ranges::find_if(offered, [](const auto* each) { return !opposingTotal(*each).empty(); });
    return opposed != offered.end() ? *opposed : offered.at(0);
}

} // namespace brevet
