#pragma once

#include <QDate>
#include <QString>

#include <map>
#include <string>

namespace brevet {

class Database;

/// Who played a game, and when. They are no part of its record, so undo and corrections leave them alone.
struct Credits {
    /// Null until the game has ended or the umpire gives one.
    QDate played;
    QString umpire;
    /// By the side's id. None is empty.
    std::map<std::string, QString> players;

    bool operator==(const Credits&) const = default;
};

/// None if the file has none, or they cannot be read: no game is refused for their sake.
Credits readCredits(Database& database);
void writeCredits(Database& database, const Credits& credits);

} // namespace brevet
