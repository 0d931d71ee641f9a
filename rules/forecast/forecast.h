#pragma once

#include "rules/book/book.h"
#include "rules/dice/chance.h"
#include "rules/play/action.h"

#include <stop_token>

namespace brevet {

struct ForecastRequest {
    std::string scale;
    Inputs options;
    /// Formulas to follow besides the diced events, such as "'reserve'.presence == 'on-table'".
    std::vector<std::string> conditions;
    /// Without it, the scenario's last turn, or 24 where the umpire calls the end.
    std::optional<int> turns;
    /// For events with too many outcomes to follow them all.
    int trials = 500;
    /// How many steps an exact answer may take.
    int exactSteps = 12000;
    /// Once a stop is asked for, the forecast is refused.
    std::stop_token stop;
};

struct ForecastEvent {
    /// Both are empty for a condition.
    std::string rule;
    std::string outcome;
    /// It has happened once it has happened to all of these.
    std::vector<std::string> subjects;
    Message label;
    /// 0 where the chances are exact.
    int trials = 0;
    /// The chance that it has happened by the end of each turn, set-up first.
    std::vector<Chance> byTurn;
};

struct Forecast {
    /// Minutes after midnight for each turn, set-up first.
    std::vector<Number> times;
    std::vector<ForecastEvent> events;
    /// What came due but needs a player's answer, and was therefore skipped.
    std::vector<Message> leftOut;
};

/// Runs the scenario's clock with nobody at the table: every due roll is made, and nothing else happens.
Forecast forecastOf(const Book& book, const ForecastRequest& request);

/// "exact" or "500 trials".
Message methodOf(const ForecastEvent& event);

} // namespace brevet
