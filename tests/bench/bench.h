#pragma once

#include "app/game/game.h"

#include <QDir>
#include <QElapsedTimer>

namespace brevet::bench {

/// Times in milliseconds.
class Samples {
public:
    void time(const std::function<void()>& work) {
        QElapsedTimer timer;
        timer.start();
        work();
        add(static_cast<double>(timer.nsecsElapsed()) / 1e6);
    }
    void add(double value) { values_.insert(value); }
    [[nodiscard]] double percentile(std::size_t percent) const {
        return *std::next(values_.begin(), static_cast<std::ptrdiff_t>((values_.size() - 1) * percent / 100));
    }
    [[nodiscard]] double median() const { return percentile(50); }

private:
    std::multiset<double> values_;
};

/// Prints one row of the table: what was measured, and whether `value` is within `goal`. A miss fails the run.
void report(const QString& what, const QString& measured, double value, double goal, const QString& unit);
QString inMilliseconds(double value);

/// Starts a game of 900 units.
std::unique_ptr<Game> startLargeGame(const QString& path);
/// Starts a game of 1,500 units with hidden movement and rules of its own, and plays its first turns.
void playHiddenGame(const QString& path);
/// Plays on, with fire, morale checks and turns, until the game has this many entries.
void playLargeGame(Game& game, int entries);

void measureActions(const QDir& folder, const QString& largeGame);
void measureStarting(const QString& largeGame);
void measureGrowth(const QDir& folder, const QString& largeGame);
void measurePhones(const QDir& folder);
void measureOdds();
void measureRosters();
void measureCorrection(const QDir& folder, const QString& largeGame);

} // namespace brevet::bench
