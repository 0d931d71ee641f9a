#pragma once

#include "app/report/log.h"

#include <QJsonArray>
#include <QJsonObject>

namespace brevet {

struct Odds;

// The JSON that scripts rely on. docs/command-line.md describes it; keys are only ever added.

QJsonValue jsonOf(Number number);
QJsonArray diceJson(const std::vector<Die>& dice);
QJsonObject resultJson(const Entry& entry, const LogItem& item, const Speech& speech);
QJsonObject oddsJson(const Odds& odds);
QJsonObject stateJson(const Observation& observation, const Speech& speech);
QJsonArray dueJson(const std::vector<SeenDue>& due, const Speech& speech);
QJsonObject logJson(const std::vector<LogItem>& items, bool full, const Speech& speech);

} // namespace brevet
