#include "tests/bench/bench.h"

#include "forms/game/game_page.h"
#include "forms/shell/main_window.h"

#include <QApplication>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QTest>
#include <QThread>

namespace brevet::bench {
namespace {

/// Works the window, and notes the longest that it takes over any key or any round of its events.
class Stopwatch {
public:
    void type(QWidget* widget, const QString& keys) {
        for (const auto key : keys) {
            stalls_.time([&] { QTest::keyClick(widget, key.toLatin1()); });
        }
    }

    void waitUntil(const std::function<bool()>& isThere) {
        const QDeadlineTimer deadline(std::chrono::minutes(5));
        while (!isThere()) {
            if (deadline.hasExpired()) {
                throw Refusal(literal("The preview never came."));
            }
            stalls_.time([] { QApplication::processEvents(); });
            QThread::msleep(1);
        }
    }

    [[nodiscard]] double longest() const { return stalls_.percentile(100); }

private:
    Samples stalls_;
};

int firstVolleyOf(const Game& game) {
    for (int number = 1;; ++number) {
        const auto action = game.record(number).entry.action;
        if (const auto* deed = action.as<act::Do>(); deed != nullptr && deed->procedure == "fire") {
            return number;
        }
    }
}

} // namespace

void measureCorrection(const QDir& folder, const QString& largeGame) {
    const auto copy = folder.filePath("large-corrected.brevet");
    QFile::copy(largeGame, copy);
    const auto line = QString("correct %1\r").arg(firstVolleyOf(Game(copy)));
    MainWindow window;
    window.openPath(copy);
    window.show();
    if (!QTest::qWaitForWindowExposed(&window)) {
        throw Refusal(literal("The window did not open."));
    }
    auto* page = window.gamePage();
    Samples longest;
    Samples waits;
    for (int round = 0; round < 3; ++round) {
        Stopwatch watch;
        watch.type(page->findChild<QLineEdit*>("line"), line);
        auto* preview = page->findChild<QPlainTextEdit*>("consequences");
        if (preview == nullptr) {
            throw Refusal(literal("The correction was refused."));
        }
        const auto isPreviewed = [&] { return !preview->document()->isEmpty(); };
        waits.time([&] { watch.waitUntil(isPreviewed); });
        auto* flank = preview->parentWidget()->findChild<QWidget*>("flank");
        if (flank == nullptr) {
            throw Refusal(literal("The form of the volley has no flank to tick."));
        }
        preview->clear();
        watch.type(flank, " ");
        watch.waitUntil(isPreviewed);
        longest.add(watch.longest());
        QTest::keyClick(flank, Qt::Key_Escape);
        QTest::qWait(50);
    }
    report("The longest stall in previewing a correction of the first volley",
           "the preview comes after " + inMilliseconds(waits.median()), longest.median(), 100, " ms");
}

} // namespace brevet::bench
