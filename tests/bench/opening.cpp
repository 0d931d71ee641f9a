#include "tests/bench/bench.h"

#include <QCoreApplication>
#include <QProcess>

namespace brevet::bench {
namespace {

struct Launches {
    QString program;
    QStringList arguments;
    /// How many must show their odds.
    int forms = 0;
    Samples times;
    Samples peakMegabytes;

    void launch() {
        QProcess process;
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_PLUGIN_PATH", QCoreApplication::applicationDirPath());
        environment.insert("QT_QPA_GENERIC_PLUGINS", "paintprobe");
        process.setProcessEnvironment(environment);
        QElapsedTimer timer;
        timer.start();
        process.start(program, arguments);
        if (!process.waitForReadyRead() || process.readLine().trimmed().toInt() < forms) {
            throw Refusal(literal("Never ready: " + program.toStdString()));
        }
        const auto ready = static_cast<double>(timer.nsecsElapsed()) / 1e6;
        process.waitForFinished();
        const auto afterwards = process.readAll().trimmed().split(' ');
        if (afterwards.size() != 2) {
            throw Refusal(literal("Ended early: " + program.toStdString()));
        }
        // Whatever a program puts off until it looks ready still counts.
        times.add(ready + afterwards.front().toDouble());
        peakMegabytes.add(afterwards.back().toDouble() / 1024);
    }
};

} // namespace

void measureStarting(const QString& largeGame) {
    Launches bare{QCoreApplication::applicationDirPath() + "/brevet_bare_window"};
    Launches calculator{BREVET_WINDOW, {"--calculator"}, 1};
    Launches game{BREVET_WINDOW, {largeGame}};
    for (int round = 0; round < 21; ++round) {
        for (auto* launches : {&bare, &calculator, &game}) {
            launches->launch();
        }
    }
    const auto yardstick = "; bare window " + inMilliseconds(bare.times.median());
    report("Start until the calculator is ready", inMilliseconds(calculator.times.median()) + yardstick,
           calculator.times.median() / bare.times.median(), 3, " times");
    report("Start until the large game is ready", inMilliseconds(game.times.median()) + yardstick,
           game.times.median() / bare.times.median(), 6, " times");
    report("Its peak memory",
           QString("%1 MiB; bare window %2 MiB")
               .arg(qRound(game.peakMegabytes.median()))
               .arg(qRound(bare.peakMegabytes.median())),
           game.peakMegabytes.median() / bare.peakMegabytes.median(), 3, " times");
}

void measureGrowth(const QDir& folder, const QString& largeGame) {
    constexpr int furtherEntries = 90'000;
    const auto longer = folder.filePath("longer.brevet");
    QFile::copy(largeGame, longer);
    {
        Game game(longer);
        playLargeGame(game, game.history().count() + furtherEntries);
    }
    Samples shortOpens;
    Samples longOpens;
    for (int round = 0; round < 5; ++round) {
        shortOpens.time([&] { const Game game(largeGame); });
        longOpens.time([&] { const Game game(longer); });
    }
    report("Each further entry, to open",
           "100,000 entries " + inMilliseconds(longOpens.median()) + "; 10,000 " + inMilliseconds(shortOpens.median()),
           (longOpens.median() - shortOpens.median()) * 1000 / furtherEntries, 25, " µs");
    const auto bytes = static_cast<double>(QFileInfo(longer).size() - QFileInfo(largeGame).size());
    report("Each further entry, in the file",
           QString("100,000 entries %1 MB").arg(QFileInfo(longer).size() / 1'000'000), bytes / 1000 / furtherEntries, 2,
           " KB");
}

} // namespace brevet::bench
