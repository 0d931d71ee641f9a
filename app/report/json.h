#pragma once

#include "app/report/log.h"

#include <QJsonArray>
#include <QJsonObject>

namespace brevet {

struct Odds;

// The JSON that scripts rely on. docs/command-line.md describes it; keys are only ever added.

/// A subject becomes its id, and a time "HH:MM".
QJsonValue jsonOf(const Value& value, const Type& type, const Draft& draft);
QJsonValue jsonOf(Number number);
QJsonArray diceJson(const std::vector<Die>& dice);
QJsonObject resultJson(const Entry& entry, const LogItem& item);
QJsonObject oddsJson(const Odds& odds);
QJsonObject stateJson(const Draft& draft, const SideView& view);
QJsonObject dueJson(const Draft& draft, const SideView& view);
QJsonObject logJson(const std::vector<LogItem>& items, bool full);

} // namespace brevet
