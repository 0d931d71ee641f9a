#include "tests/bench/bench.h"

#include "app/library/library.h"
#include "app/store/database.h"
#include "forms/game/game_page.h"
#include "forms/shell/main_window.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace brevet::bench {
namespace {

constexpr int actionRounds = 500;

/// The same fire in each game: unit 1 at a target in the open that can take any number of hits.
void prepareFire(Game& game, const std::string& target) {
    game.act(act::Next{.owed = Owed::Skip});
    for (const auto& unit : {std::string("1"), target}) {
        game.act(act::Set{unit,
                          {{"figures", "6"},
                           {"morale", "good"},
                           {"formation", "line"},
                           {"cover", "open"},
                           {"presence", "on-table"}}});
    }
}

void makeGood(Game& game, const std::string& target) {
    game.act(act::Set{target, {{"figures", "100"}}});
}

struct Fixture {
    Fixture(const QString& path, std::string targetLabel) : target(std::move(targetLabel)) {
        window.openPath(path);
        prepareFire(window.gamePage()->game(), target);
        window.show();
        if (!QTest::qWaitForWindowExposed(&window)) {
            throw Refusal(literal("The window did not open."));
        }
    }

    void fire(Samples& inWindow) {
        auto* page = window.gamePage();
        auto& game = page->game();
        makeGood(game, target);
        auto* line = page->findChild<QLineEdit*>("line");
        QTest::keyClicks(line, QString::fromStdString("f 1 " + target + " 2"));
        QTest::qWait(15);
        const int before = game.history().count();
        inWindow.time([&] {
            QTest::keyClick(line, Qt::Key_Return);
            // Layout requests come first, and bring the repaint.
            for (int pass = 0; pass < 3; ++pass) {
                QApplication::processEvents();
            }
        });
        if (game.history().count() != before + 1) {
            throw Refusal(literal("The fire was refused."));
        }
    }

    MainWindow window;
    std::string target;
};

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
    Fixture small(smallGame, "51");
    Fixture large(copy, "451");
    large.window.move(small.window.frameGeometry().topRight());
    Samples smallTimes;
    Samples largeTimes;
    for (int round = 0; round < actionRounds; ++round) {
        small.fire(smallTimes);
        large.fire(largeTimes);
    }
    report("An action, Enter to repainted",
           inMilliseconds(largeTimes.median()) + "; new game " + inMilliseconds(smallTimes.median()),
           largeTimes.median() / smallTimes.median(), 1.5, " times");
    report("The same, 99th percentile", "new game " + inMilliseconds(smallTimes.percentile(99)),
           largeTimes.percentile(99), 16, " ms");
}

} // namespace brevet::bench
