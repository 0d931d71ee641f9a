#pragma once

#include "tests/support/registry.h"

#include <QJsonArray>
#include <QJsonObject>
#include <QTemporaryDir>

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

/// A game file in a temporary folder, played through the command line.
class CliGame {
public:
    explicit CliGame(const QString& scenarioAndOptions);

    /// Takes a line without GAME: game("do fire a b 2").
    QJsonObject operator()(const QString& line) const { return cli(withPath(line)); }
    [[nodiscard]] QString refusal(const QString& line) const { return cliRefusal(withPath(line)); }
    [[nodiscard]] QString text(const QString& line) const { return runCli(withPath(line)).out; }
    [[nodiscard]] QString withPath(const QString& line) const;

    [[nodiscard]] QJsonObject fields(const QString& subject) const;
    /// The fields of each of the side's units.
    [[nodiscard]] QList<QJsonObject> units(const QString& side) const;
    /// The subjects for which the rule is due, sorted.
    [[nodiscard]] QStringList due(const QString& rule) const;
    /// These skip from phase to phase. They return the state reached, and the time reached.
    QJsonObject until(const std::function<bool(const QJsonObject&)>& reached) const;
    QJsonObject untilTime(const QString& time) const;
    QString untilDue(const QString& rule) const;

    QTemporaryDir folder;
    QString path = folder.filePath("game.brevet");
};

} // namespace brevet::tests

/// VERIFY_HAS(reply["values"], "margin=2 loss=1")
#define VERIFY_HAS(object, wanted) QCOMPARE(brevet::tests::mismatch((object), (wanted)), QString())
