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

/// The same fire in both games: unit 1 at a target in the open that can take any number of hits.
struct Fixture {
    Fixture(const QString& path, std::string targetLabel) : target(std::move(targetLabel)) {
        window.openPath(path);
        auto& game = window.gamePage()->game();
        game.act({.verb = Action::Verb::Next, .owed = Action::Owed::Skip});
        for (const auto& unit : {std::string("1"), target}) {
            game.act({Action::Verb::Set,
                      unit,
                      {{"figures", "6"},
                       {"morale", "good"},
                       {"formation", "line"},
                       {"cover", "open"},
                       {"presence", "on-table"}}});
        }
        window.show();
        if (!QTest::qWaitForWindowExposed(&window)) {
            throw Refusal(literal("The window did not open."));
        }
    }

    void fire(Samples& inWindow, Samples& alone) {
        auto* page = window.gamePage();
        auto& game = page->game();
        game.act({Action::Verb::Set, target, {{"figures", "100"}}});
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
        const QSignalBlocker noWindow(game);
        alone.time(
            [&] { game.act({.target = "fire", .inputs = {{"firer", "1"}, {"target", target}, {"range", "2"}}}); });
    }

    MainWindow window;
    std::string target;
};

} // namespace

void measureActions(const QDir& folder, const QString& largeGame) {
    applyPreferences();
    const auto smallGame = folder.filePath("small.brevet");
    Game::create(smallGame, *openBook("new-market-heights"), "", {{"pickets", "no"}}, 1);
    const auto copy = folder.filePath("large-played.brevet");
    QFile::copy(largeGame, copy);
    Database bare(folder.filePath("bare.sqlite"));
    bare.run("PRAGMA synchronous = FULL");
    bare.run("CREATE TABLE rows (number INTEGER PRIMARY KEY, text TEXT)");
    Fixture small(smallGame, "42");
    Fixture large(copy, "451");
    large.window.move(small.window.frameGeometry().topRight());
    Samples smallTimes;
    Samples largeTimes;
    Samples smallAlone;
    Samples largeAlone;
    Samples commits;
    for (int round = 0; round < actionRounds; ++round) {
        small.fire(smallTimes, smallAlone);
        large.fire(largeTimes, largeAlone);
        commits.time([&] { bare.run("INSERT INTO rows (text) VALUES ('a row')"); });
    }
    report("An action, Enter to repainted",
           inMilliseconds(largeTimes.median()) + "; new game " + inMilliseconds(smallTimes.median()),
           largeTimes.median() / smallTimes.median(), 1.5, " times");
    report("The same, 99th percentile", "new game " + inMilliseconds(smallTimes.percentile(99)),
           largeTimes.percentile(99), 16, " ms");
    report("An action without the window",
           inMilliseconds(largeAlone.median()) + "; bare commit " + inMilliseconds(commits.median()),
           largeAlone.median() - commits.median(), 1, " ms more");
}

} // namespace brevet::bench
