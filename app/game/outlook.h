#pragma once

#include "app/game/scene.h"
#include "rules/dice/called.h"
#include "rules/play/action.h"

#include <QString>

#include <stop_token>

namespace brevet {

struct OddsBar {
    Message label;
    double chance = 0;
    /// The fraction in lowest terms.
    QString exact;
};

/// Another value for one input, whose effect on the odds is wanted.
using Alternative = std::pair<std::string, std::string>;

/// What a form shows before the roll.
struct Outlook {
    Message title;
    std::vector<OddsBar> bars;
    /// Why there are no odds, if there are none.
    std::optional<Refusal> refusal;
    /// What counts as winning: the first result or, where the odds are of a value, its being above 0.
    Message winning;
    /// How much each alternative would add to the chance of that.
    std::map<Alternative, double> effects;
    /// The measures of the side view, if the procedure has one, each at its likeliest.
    std::map<std::string, double> profile;
};

/// Pure, so it may run on any thread with a frozen scene. It stops early when asked to. Called throws count as they
/// fell.
Outlook outlookOf(const Scene& scene, const act::Do& action, const std::vector<Alternative>& alternatives = {},
                  const std::stop_token& stop = {}, const Called& called = {});
std::vector<OddsBar> plainDiceBars(const std::string& expression);
/// The name of the second of two totals that the procedure sets against each other, or nothing.
std::string opposingTotal(const Procedure& procedure);
/// The procedures that an umpire can start, those most used first: with a key and dice, with a key, the rest.
std::vector<const Procedure*> offeredProcedures(const Book& book, bool forCalculator);
/// A calculator is for setting two sides against each other, so it opens on a procedure with opposed totals if it can.
const Procedure* openingProcedure(const std::vector<const Procedure*>& offered);

} // namespace brevet
