#pragma once

#include <QFileInfo>
#include <QList>

namespace brevet {

struct RecentGame {
    QFileInfo file;
    /// Of its scenario, or else of its file.
    QString title;
};

/// Those whose files are still there, the latest first. No game is opened for it.
QList<RecentGame> recentGames();
/// Puts a game at the head of the recent ones.
void rememberGame(const QString& path, const QString& title);

} // namespace brevet
