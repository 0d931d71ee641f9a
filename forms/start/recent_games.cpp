#include "forms/start/recent_games.h"

#include "forms/common/preferences.h"

namespace brevet {
namespace {

const Preference<QVariantMap> recentTitlesByPath{"games/recentTitles", {}};

} // namespace

QList<RecentGame> recentGames() {
    const auto titles = recentTitlesByPath.get();
    QList<RecentGame> games;
    for (const auto& path : preferences::recentGames.get()) {
        if (const QFileInfo file(path); file.exists()) {
            games << RecentGame{file, titles.value(path, file.completeBaseName()).toString()};
        }
    }
    return games;
}

void rememberGame(const QString& path, const QString& title) {
    constexpr qsizetype mostRecent = 10;
    auto recent = preferences::recentGames.get();
    recent.removeAll(path);
    recent.prepend(path);
    recent = recent.mid(0, mostRecent);
    preferences::recentGames.set(recent);
    auto titles = recentTitlesByPath.get();
    titles[path] = title;
    titles.removeIf([&](const QVariantMap::iterator& each) { return !recent.contains(each.key()); });
    recentTitlesByPath.set(titles);
}

} // namespace brevet
