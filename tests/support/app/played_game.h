#pragma once

#include "tests/support/app/cli.h"

#include <memory>

namespace brevet {
class Game;
}

namespace brevet::tests {

/// Like CliGame, but held open as `play` holds it, so that a long test reads the book only once.
class PlayedGame {
public:
    explicit PlayedGame(const QString& scenarioAndOptions);
    ~PlayedGame();
    PlayedGame(const PlayedGame&) = delete;
    PlayedGame& operator=(const PlayedGame&) = delete;

    /// The --json reply to a line without GAME. A refusal fails the test.
    QJsonObject operator()(const QString& line) const;
    [[nodiscard]] QString text(const QString& line) const { return run(line).out; }
    /// What a line that exits with 1 says, or else what happened instead.
    [[nodiscard]] QString refusal(const QString& line) const;

    /// Every subject's fields, by its id. The flags are those of `show`.
    [[nodiscard]] QMap<QString, QJsonObject> roster(const QString& flags = {}) const;
    [[nodiscard]] QJsonObject fields(const QString& subject) const { return roster().value(subject); }
    /// The subjects for which the rule is due, sorted.
    [[nodiscard]] QStringList due(const QString& rule) const;
    /// Skips to the first phase of the turn at this time.
    void skipTo(const QString& time) const;

    [[nodiscard]] Printed run(const QString& line) const;
    [[nodiscard]] Game& game() const { return *game_; }

private:
    CliGame file_;
    std::unique_ptr<Game> game_;
};

} // namespace brevet::tests
