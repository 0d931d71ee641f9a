#pragma once

#include "app/game/scene.h"
#include "rules/play/action.h"

#include <QString>

namespace brevet {

struct OddsBar {
    QString label;
    double chance = 0;
    /// The fraction in lowest terms.
    QString exact;
};

/// Another value for one input, whose effect on the odds is wanted.
using Alternative = std::pair<std::string, std::string>;

/// What a form shows before the roll.
struct Outlook {
    QString title;
    std::vector<OddsBar> bars;
    /// Why there are no odds, if there are none.
    std::optional<Refusal> refusal;
    /// What counts as winning: the first result or, where the odds are of a value, its being above 0.
    QString winning;
    /// How much each alternative would add to the chance of that.
    std::map<Alternative, double> effects;
    /// Each numeric value at its likeliest.
    std::map<std::string, double> values;
};

/// Pure, so it may run on any thread with a frozen scene. It stops early once `wanted` turns false.
Outlook outlookOf(const Scene& scene, const act::Do& action, const std::vector<Alternative>& alternatives = {},
                  const std::function<bool()>& wanted = {});
std::vector<OddsBar> plainDiceBars(const std::string& expression);
inline bool isOpposed(const Step& step) {
    return step.as<TotalStep>() != nullptr && step.as<TotalStep>()->calls.size() == 2;
}
/// The procedures that an umpire can start, those most used first: with a key and dice, with a key, the rest.
std::vector<const Procedure*> offeredProcedures(const Book& book, bool forCalculator);

} // namespace brevet
