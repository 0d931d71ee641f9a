#pragma once

#include "app/game/game.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// A game file of a two-unit scenario with endless turns, quick enough to open hundreds of times.
/// The units are a1 and b1, with `figures` and `tally`; `do volley` rolls 10d100.
struct Skirmish {
    explicit Skirmish(const QByteArray& moreRules = {});

    [[nodiscard]] std::unique_ptr<Game> open() const { return std::make_unique<Game>(path); }
    /// Takes a line without GAME.
    [[nodiscard]] Printed run(const QString& line, const QString& input = {}) const;

    QTemporaryDir folder;
    QString scenario = folder.filePath("skirmish/rules.toml");
    QString path = folder.filePath("game.brevet");
};

/// Acts on a typed line such as "next --turn".
Record enter(Game& game, const QString& line);
/// Every entry's note, in order, leaving out the empty ones.
QStringList notesIn(const Game& game);
/// Changes a game file behind Brevet's back.
void tamperWith(const QString& path, const QString& sql);

} // namespace brevet::tests
