#include "tests/support/app/cli.h"

#include "app/cli/verb.h"

#include <QDir>
#include <QJsonDocument>

#include <sstream>

namespace brevet::tests {
namespace {

Printed runLine(const QString& line, const QString& input, Game* held) {
    std::istringstream in(input.toStdString());
    std::ostringstream out;
    std::ostringstream err;
    Call playing{.game = held, .streams = {in, out, err}};
    const int status =
        runCommand(splitWords(line.toStdString()), playing.streams, held != nullptr ? &playing : nullptr);
    return {status, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

QJsonObject jsonIn(const Printed& printed, const QString& line) {
    QTest::qVerify(printed.status == 0, qPrintable(line), qPrintable(printed.err), __FILE__, __LINE__);
    return QJsonDocument::fromJson(printed.out.toUtf8()).object();
}

QString refusalIn(const Printed& printed) {
    return printed.status == 1 ? printed.err : QString("exit status %1").arg(printed.status);
}

} // namespace

Printed runCli(const QString& line, const QString& input) {
    return runLine(line, input, nullptr);
}

QJsonObject cli(const QString& line) {
    return jsonIn(runCli(line + " --json"), line);
}

QString cliRefusal(const QString& line) {
    return refusalIn(runCli(line));
}

QString mismatch(const QJsonValue& object, const QString& wanted) {
    QStringList differences;
    for (const auto& pair : wanted.split(' ', Qt::SkipEmptyParts)) {
        const auto key = pair.section('=', 0, 0);
        const auto value = object[key];
        const QString found = value.isBool()        ? (value.toBool() ? "yes" : "no")
                              : value.isNull()      ? "null"
                              : value.isUndefined() ? "missing"
                                                    : value.toVariant().toString();
        if (found != pair.section('=', 1)) {
            differences << QString("%1 is %2, not %3").arg(key, found, pair.section('=', 1));
        }
    }
    return differences.join("; ");
}

QString quoted(const QString& path) {
    return '"' + path + '"';
}

void writeFile(const QString& path, const QByteArray& bytes) {
    QFileInfo(path).dir().mkpath(".");
    QFile file(path);
    QVERIFY(file.open(QIODevice::WriteOnly));
    QCOMPARE(file.write(bytes), bytes.size());
}

QByteArray readFile(const QString& path) {
    QFile file(path);
    QTest::qVerify(file.open(QIODevice::ReadOnly), qPrintable(path), qPrintable(file.errorString()), __FILE__,
                   __LINE__);
    return file.readAll();
}

CliGame::CliGame(const QString& scenarioAndOptions, Opened opened) {
    cli("new " + quoted(path) + " --seed 1 " + scenarioAndOptions);
    if (opened == Opened::Once) {
        held_ = std::make_shared<Game>(path);
    }
}

Printed CliGame::run(const QString& line) const {
    return runLine(held_ ? line : withPath(line), {}, held_.get());
}

QJsonObject CliGame::operator()(const QString& line) const {
    return jsonIn(run(line + " --json"), line);
}

QString CliGame::refusal(const QString& line) const {
    return refusalIn(run(line));
}

QString CliGame::withPath(const QString& line) const {
    return line.section(' ', 0, 0) + ' ' + quoted(path) + ' ' + line.section(' ', 1);
}

QMap<QString, QJsonObject> CliGame::roster(const QString& flags) const {
    QMap<QString, QJsonObject> found;
    for (const QJsonValue subject : (*this)("show " + flags).value("subjects").toArray()) {
        found[subject["id"].toString()] = subject["fields"].toObject();
    }
    return found;
}

QList<QJsonObject> CliGame::units(const QString& side) const {
    QList<QJsonObject> found;
    for (const QJsonValue each : (*this)("show").value("subjects").toArray()) {
        if (each["kind"] == "unit" && each["side"] == side) {
            found << each["fields"].toObject();
        }
    }
    return found;
}

QStringList CliGame::due(const QString& rule) const {
    QStringList subjects;
    for (const QJsonValue item : (*this)("due").value("due").toArray()) {
        if (item["rule"] == rule) {
            subjects << item["subject"].toString();
        }
    }
    subjects.sort();
    return subjects;
}

QJsonObject CliGame::until(const std::function<bool(const QJsonObject&)>& reached) const {
    constexpr int mostPhases = 600;
    for (int phase = 0; phase < mostPhases && !QTest::currentTestFailed(); ++phase) {
        auto state = (*this)("show");
        if (reached(state)) {
            return state;
        }
        (*this)("next --skip");
    }
    QTest::qFail("never reached", __FILE__, __LINE__);
    return {};
}

QJsonObject CliGame::untilTime(const QString& time) const {
    return until(
        [&](const QJsonObject& state) { return state["turn"].toInt() >= 1 && state["time"].toString() >= time; });
}

QString CliGame::untilDue(const QString& rule) const {
    return until([&](const QJsonObject&) { return !due(rule).isEmpty(); }).value("time").toString();
}

void CliGame::skipTo(const QString& time) const {
    constexpr int mostSteps = 200;
    for (int step = 0; step < mostSteps && !QTest::currentTestFailed(); ++step) {
        if ((*this)("next --skip --turn").value("time").toString() >= time) {
            return;
        }
    }
    QFAIL("never reached");
}

} // namespace brevet::tests
