#include "tests/bench/bench.h"

#include "app/library/library.h"
#include "app/store/database.h"
#include "tests/bench/firing_desk.h"

namespace brevet::bench {
namespace {

constexpr int actionRounds = 300;

void compare(const QString& what, const Samples& large, const Samples& small) {
    report(what, inMilliseconds(large.median()) + "; new game " + inMilliseconds(small.median()),
           large.median() / small.median(), 1.5, " times");
    report("The same, 99th percentile", "new game " + inMilliseconds(small.percentile(99)), large.percentile(99), 16,
           " ms");
}

void measureWithoutWindow(const QDir& folder, const QString& largeGame) {
    const auto copy = folder.filePath("large-unseen.brevet");
    QFile::copy(largeGame, copy);
    Game game(copy);
    prepareFire(game, "451");
    Database bare(folder.filePath("bare.sqlite"));
    bare.run("PRAGMA synchronous = FULL");
    bare.run("CREATE TABLE rows (number INTEGER PRIMARY KEY, text TEXT)");
    Samples actions;
    Samples commits;
    for (int round = 0; round < actionRounds; ++round) {
        makeGood(game, "451");
        actions.time([&] {
            game.act(act::Do{.procedure = "fire", .inputs = {{"firer", "1"}, {"target", "451"}, {"range", "2"}}});
        });
        commits.time([&] { bare.run("INSERT INTO rows (text) VALUES ('a row')"); });
    }
    report("An action without the window",
           inMilliseconds(actions.median()) + "; bare commit " + inMilliseconds(commits.median()),
           actions.median() - commits.median(), 1, " ms more");
}

} // namespace

void measureActions(const QDir& folder, const QString& largeGame) {
    measureWithoutWindow(folder, largeGame);
    applyPreferences();
    const auto smallGame = folder.filePath("small.brevet");
    Game::create(smallGame, *openBook("new-market-heights"), "", {{"pickets", "no"}}, 1);
    const auto copy = folder.filePath("large-played.brevet");
    QFile::copy(largeGame, copy);
    const auto hiddenGame = folder.filePath("hidden.brevet");
    playHiddenGame(hiddenGame);
    FiringDesk small(smallGame, "u51", 0);
    FiringDesk large(copy, "u451", 1);
    FiringDesk hidden(hiddenGame, "u751", 2);
    for (int round = 0; round < actionRounds; ++round) {
        for (auto* fixture : {&small, &large, &hidden}) {
            fixture->fire();
        }
    }
    compare("Enter in the large game", large.enters, small.enters);
    compare("A keystroke in the large game", large.keys, small.keys);
    // Its rules look at every unit after each action, so its goal is the ratio. The slowest are shown all the same.
    report("Enter in the hidden game",
           inMilliseconds(hidden.enters.median()) + ", 99th percentile " +
               inMilliseconds(hidden.enters.percentile(99)) + "; new game " + inMilliseconds(small.enters.median()),
           hidden.enters.median() / small.enters.median(), 1.5, " times");
    compare("A keystroke in the hidden game", hidden.keys, small.keys);
    report("The card, once the typist pauses, 99th percentile",
           "hidden game; new game " + inMilliseconds(small.cards.percentile(99)), hidden.cards.percentile(99), 100,
           " ms");
}

} // namespace brevet::bench
