#include "app/store/credits.h"

#include "app/store/database.h"
#include "app/text/speech.h"

namespace brevet {
namespace {

const QString creditsDefinition = "CREATE TABLE brevet_credits (role TEXT, side TEXT, value TEXT)";

/// Empty if there is no such table. Anything else of that name might be a view, which would run a stranger's SQL.
QString creditsAsDefined(Database& database) {
    return database.single("SELECT sql FROM sqlite_master WHERE lower(name) = 'brevet_credits'").toString();
}

} // namespace

Credits readCredits(Database& database) {
    Credits credits;
    const auto take = [&](const QSqlQuery& row) {
        const auto role = row.value(0).toString();
        const auto value = row.value(2).toString();
        if (role == u"date") {
            // Each set of credits begins with its date, and takes the place of those before it.
            credits = {};
            credits.played = QDate::fromString(value, Qt::ISODate);
        } else if (role == u"umpire") {
            credits.umpire = value;
        } else if (role == u"players" && !value.isEmpty()) {
            credits.players[row.value(1).toString().toStdString()] = value;
        }
    };
    try {
        if (creditsAsDefined(database) == creditsDefinition) {
            database.run("SELECT role, side, value FROM brevet_credits ORDER BY rowid", {}, take);
        }
    } catch (const FileFault&) {
        return {};
    }
    return credits;
}

void writeCredits(Database& database, const Credits& credits) {
    database.inTransaction([&] {
        if (creditsAsDefined(database) != creditsDefinition) {
            database.run(creditsDefinition);
        }
        const auto insert = [&](const char* role, const QString& side, const QString& value) {
            database.run("INSERT INTO brevet_credits VALUES (?, ?, ?)", {role, side, value});
        };
        insert("date", {}, credits.played.toString(Qt::ISODate));
        insert("umpire", {}, credits.umpire);
        for (const auto& [side, names] : credits.players) {
            insert("players", qt(side), names);
        }
    });
}

} // namespace brevet
