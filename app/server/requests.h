#pragma once

#include "app/server/phone_table.h"
#include "app/server/posted.h"
#include "app/text/speech.h"

namespace brevet {

/// One request of one seat.
struct Visit {
    PhoneTable& table;
    const Seat& seat;
    const Speech& speech;
};

// What each route answers. docs/developers/server.md describes them. Each throws its refusal.

/// For scripts: the state, the log and the due list.
QJsonObject viewJson(const Visit& visit);
/// For the page: all that it shows but a form and the playsheet.
QJsonObject screenJson(const Visit& visit);
QJsonObject playsheetJson(const Visit& visit);
QJsonObject pageWordsJson(const Speech& speech);

QJsonObject sidesForm(const Visit& visit, const Posted& posted);
QJsonObject takeDeclaration(const Visit& visit, const Posted& posted);
/// How a side's page names an accepted declaration that waits for its throw. An id would count the enemy's.
std::string handleOf(const Visit& visit, const Declaration& declaration);

QJsonObject umpiresForm(const Visit& visit, const Posted& posted);
QJsonObject takeUmpiresAct(const Visit& visit, const Posted& posted);
/// `host` is how the umpire's own phone reached the server.
QJsonObject invitationJson(const Visit& visit, const Posted& posted, const std::string& host);

} // namespace brevet
