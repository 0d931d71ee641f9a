#include "tests/support/app/cli.h"

#include "app/cli/verb.h"

#include <QDir>
#include <QJsonDocument>

#include <sstream>

namespace brevet::tests {

Printed runCli(const QString& line, const QString& input) {
    std::istringstream in(input.toStdString());
    std::ostringstream out;
    std::ostringstream err;
    const int status = runCommand(splitWords(line.toStdString()), {in, out, err});
    return {status, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

QJsonObject cli(const QString& line) {
    const auto printed = runCli(line + " --json");
    QTest::qVerify(printed.status == 0, qPrintable(line), qPrintable(printed.err), __FILE__, __LINE__);
    return QJsonDocument::fromJson(printed.out.toUtf8()).object();
}

QString cliRefusal(const QString& line) {
    const auto printed = runCli(line);
    return printed.status == 1 ? printed.err : QString("exit status %1").arg(printed.status);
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

CliGame::CliGame(const QString& scenarioAndOptions) {
    cli("new " + quoted(path) + " --seed 1 " + scenarioAndOptions);
}

QString CliGame::withPath(const QString& line) const {
    return line.section(' ', 0, 0) + ' ' + quoted(path) + ' ' + line.section(' ', 1);
}

QJsonObject CliGame::fields(const QString& subject) const {
    for (const QJsonValue each : (*this)("show").value("subjects").toArray()) {
        if (each["id"] == subject) {
            return each["fields"].toObject();
        }
    }
    return {};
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

} // namespace brevet::tests
