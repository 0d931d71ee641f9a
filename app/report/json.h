#pragma once

#include "app/report/log.h"

#include <QJsonArray>
#include <QJsonObject>

#include <algorithm>

namespace brevet {

struct Odds;

template <typename Items, typename Make>
QJsonArray arrayOf(const Items& items, Make make) {
    QJsonArray array;
    std::ranges::transform(items, std::back_inserter(array), make);
    return array;
}

// The JSON that scripts rely on. docs/developers/command-line.md describes it; keys are only ever added.

QJsonValue jsonOf(Number number);
QJsonArray textsJson(const std::vector<Message>& messages, const Speech& speech);
QJsonArray diceJson(const std::vector<Die>& dice);
QJsonArray throwsJson(const std::vector<Throw>& throws, const Speech& speech);
QJsonArray bandsJson(const std::vector<Band>& bands);
QJsonObject resultJson(const Entry& entry, const LogItem& item, const Speech& speech);
/// An entry of a game as the umpire reads it, with what is due now.
QJsonObject recordJson(const Game& game, const Record& record, const Speech& speech);
QJsonObject oddsJson(const Odds& odds);
QJsonObject stateJson(const Observation& observation, const Speech& speech);
QJsonArray dueJson(const std::vector<SeenDue>& due, const Speech& speech);
QJsonObject logJson(const std::vector<LogItem>& items, bool full, const Speech& speech);

} // namespace brevet
