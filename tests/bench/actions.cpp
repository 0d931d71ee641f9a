#include "tests/bench/bench.h"

#include "app/library/library.h"
#include "app/store/database.h"
#include "forms/game/game_page.h"
#include "forms/game/quick_entry.h"
#include "forms/shell/main_window.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace brevet::bench {
namespace {

constexpr int actionRounds = 300;

/// The same fire in each game: unit 1 at a target in the open that can take any number of hits.
void prepareFire(Game& game, const std::string& target) {
    game.act(act::Next{.owed = Owed::Skip});
    for (const auto& unit : {std::string("u1"), target}) {
        game.act(act::Set{unit,
                          {{"figures", "6"},
                           {"morale", "good"},
                           {"formation", "line"},
                           {"cover", "open"},
                           {"hidden", "no"},
                           {"presence", "on-table"}}});
    }
}

void makeGood(Game& game, const std::string& target) {
    game.act(act::Set{target, {{"figures", "100"}}});
}

/// Each enclosing layout takes one pass to follow a change of size, and the paint comes after them.
void repaint() {
    constexpr int passes = 6;
    for (int pass = 0; pass < passes; ++pass) {
        QApplication::processEvents();
    }
}

struct Fixture {
    Fixture(const QString& path, std::string targetLabel, int place) : target(std::move(targetLabel)) {
        window.openPath(path);
        prepareFire(window.gamePage()->game(), target);
        window.move(place * window.width(), 0);
        window.show();
        if (!QTest::qWaitForWindowExposed(&window)) {
            throw Refusal(literal("The window did not open."));
        }
    }

    void fire() {
        auto* page = window.gamePage();
        auto& game = page->game();
        makeGood(game, target);
        repaint();
        auto* line = page->findChild<QLineEdit*>("line");
        for (const char key : "f u1 " + target + " 2") {
            keys.time([&] {
                QTest::keyClick(line, key);
                repaint();
            });
        }
        cards.time([&] {
            page->findChild<QuickEntry*>()->previewNow();
            repaint();
        });
        QTest::qWait(15);
        const int before = game.history().count();
        enters.time([&] {
            QTest::keyClick(line, Qt::Key_Return);
            repaint();
        });
        if (game.history().count() != before + 1) {
            throw Refusal(literal("The fire was refused."));
        }
    }

    MainWindow window;
    std::string target;
    Samples keys;
    Samples cards;
    Samples enters;
};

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
    Fixture small(smallGame, "u51", 0);
    Fixture large(copy, "u451", 1);
    Fixture hidden(hiddenGame, "u751", 2);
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
