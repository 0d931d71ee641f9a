#pragma once

#include "forms/game/game_page.h"
#include "forms/game/quick_entry.h"
#include "forms/shell/main_window.h"
#include "tests/bench/bench.h"

#include <QApplication>
#include <QLineEdit>
#include <QTest>

namespace brevet::bench {

/// The same fire in each game: unit 1 at a target in the open that can take any number of hits.
inline void prepareFire(Game& game, const std::string& target) {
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

inline void makeGood(Game& game, const std::string& target) {
    game.act(act::Set{target, {{"figures", "100"}}});
}

/// Each enclosing layout takes one pass to follow a change of size, and the paint comes after them.
inline void repaint() {
    constexpr int passes = 6;
    for (int pass = 0; pass < passes; ++pass) {
        QApplication::processEvents();
    }
}

/// A window in which that fire is typed again and again.
struct FiringDesk {
    FiringDesk(const QString& path, std::string targetLabel, int place) : target(std::move(targetLabel)) {
        window.openPath(path);
        prepareFire(window.gamePage()->game(), target);
        window.move(place * window.width(), 0);
        window.show();
        if (!QTest::qWaitForWindowExposed(&window)) {
            throw Refusal(literal("The window did not open."));
        }
    }

    /// `beforeEnter` is the pause between typing and Enter.
    void fire(const std::function<void()>& beforeEnter = [] { QTest::qWait(15); }) {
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
        beforeEnter();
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

} // namespace brevet::bench
