// Measures the speed goals side by side in one run. docs/developers/performance.md gives the method.
#include "tests/bench/bench.h"
#include "tests/bench/pdf_bench.h"

#include <QApplication>
#include <QTemporaryDir>

#include <algorithm>
#include <iostream>

namespace brevet::bench {
namespace {

int goalsMissed = 0;

} // namespace

void report(const QString& what, const QString& measured, double value, double goal, const QString& unit) {
    goalsMissed += value <= goal ? 0 : 1;
    const auto row = QString("| %1 | %2 | %3%4 | %5%4 | %6 |")
                         .arg(what, measured, QString::number(value, 'f', 2), unit, QString::number(goal, 'g', 3),
                              value <= goal ? "met" : "MISSED");
    std::cout << row.toStdString() << '\n' << std::flush;
}

QString inMilliseconds(double value) {
    return QString::number(value, 'f', value < 20 ? 2 : 0) + " ms";
}

} // namespace brevet::bench

int main(int argc, char* argv[]) {
    using namespace brevet::bench;
    const QApplication application(argc, argv);
    // Beside the program, since a temporary folder may be in memory, where syncing costs nothing.
    const QTemporaryDir scratch(QApplication::applicationDirPath() + "/scratch");
    for (const auto* name : {"XDG_DATA_HOME", "XDG_CONFIG_HOME"}) {
        qputenv(name, scratch.path().toLocal8Bit());
    }
    const auto parts = QApplication::arguments().mid(1);
    const QStringList known{"start", "odds", "pdf", "actions", "correction", "growth", "rosters", "phones"};
    if (!std::ranges::all_of(parts, [&](const QString& part) { return known.contains(part); })) {
        std::cerr << "The parts are: " << known.join(' ').toStdString() << '\n';
        return 2;
    }
    const auto wanted = [&](const QString& part) { return parts.isEmpty() || parts.contains(part); };
    const QDir folder(scratch.path());
    const auto large = folder.filePath("large.brevet");
    playLargeGame(*startLargeGame(large), 10'000);

    std::cout << "| What | Measured | Figure | Goal, at most | |\n|---|---|---|---|---|\n";
    if (wanted("start")) {
        measureStarting(large);
    }
    if (wanted("odds")) {
        measureOdds();
    }
    if (wanted("pdf")) {
        const brevet::Game game(large);
        Samples ours;
        Samples theirs;
        for (int round = 0; round < 5; ++round) {
            const auto [own, yardstick] = measurePdf(game, folder.path());
            ours.add(own * 1000);
            theirs.add(yardstick * 1000);
        }
        report("A PDF of 5,000 entries",
               inMilliseconds(ours.median()) + "; QTextDocument " + inMilliseconds(theirs.median()),
               ours.median() / theirs.median(), 1.0 / 3, " times");
    }
    if (wanted("actions")) {
        measureActions(folder, large);
    }
    if (wanted("correction")) {
        measureCorrection(folder, large);
    }
    if (wanted("growth")) {
        measureGrowth(folder, large);
    }
    if (wanted("rosters")) {
        measureRosters();
    }
    if (wanted("phones")) {
        measurePhones(folder);
    }
    return goalsMissed == 0 ? 0 : 1;
}
