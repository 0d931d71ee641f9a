#pragma once

#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

#include <memory>

namespace brevet {
class Game;
}

namespace brevet::tests {

struct Printed {
    int status = 0;
    QString out;
    QString err;
};

/// Runs a brevet-cli line in this process.
Printed runCli(const QString& line, const QString& input = {});
/// The --json reply. A refusal fails the test and gives an empty object.
QJsonObject cli(const QString& line);
/// What a line that exits with 1 says, or else what happened instead.
QString cliRefusal(const QString& line);
/// Empty if `object` has every "key=value" of `wanted`, else the differences. Flags are yes and no.
QString mismatch(const QJsonValue& object, const QString& wanted);
QString quoted(const QString& path);
void writeFile(const QString& path, const QByteArray& bytes);
/// A file that cannot be read fails the test.
QByteArray readFile(const QString& path);

/// Whether each line opens the game, or it is held open as `play` holds it, which is quicker for a long test.
enum class Opened { EachLine, Once };

/// A game file in a temporary folder, played through the command line.
class CliGame {
public:
    explicit CliGame(const QString& scenarioAndOptions, Opened opened = Opened::EachLine);

    /// These take a line without GAME: game("do fire a b 2"). They answer as runCli(), cli() and cliRefusal() do.
    [[nodiscard]] Printed run(const QString& line) const;
    QJsonObject operator()(const QString& line) const;
    [[nodiscard]] QString refusal(const QString& line) const;
    [[nodiscard]] QString text(const QString& line) const { return run(line).out; }
    /// Only of a game that is opened once.
    [[nodiscard]] Game& game() const { return *held_; }
    [[nodiscard]] QString withPath(const QString& line) const;

    /// Every subject's fields, by its id. The flags are those of `show`.
    [[nodiscard]] QMap<QString, QJsonObject> roster(const QString& flags = {}) const;
    [[nodiscard]] QJsonObject fields(const QString& subject) const { return roster().value(subject); }
    /// The fields of each of the side's units.
    [[nodiscard]] QList<QJsonObject> units(const QString& side) const;
    /// The subjects for which the rule is due, sorted.
    [[nodiscard]] QStringList due(const QString& rule) const;
    /// These skip from phase to phase. They return the state reached, and the time reached.
    QJsonObject until(const std::function<bool(const QJsonObject&)>& reached) const;
    QJsonObject untilTime(const QString& time) const;
    QString untilDue(const QString& rule) const;
    /// Skips whole turns, to the first phase of the one at this time.
    void skipTo(const QString& time) const;

    QTemporaryDir folder;
    QString path = folder.filePath("game.brevet");

private:
    std::shared_ptr<Game> held_;
};

} // namespace brevet::tests

/// VERIFY_HAS(reply["values"], "margin=2 loss=1")
#define VERIFY_HAS(object, wanted) QCOMPARE(brevet::tests::mismatch((object), (wanted)), QString())
