#include "tests/support/app/played_game.h"

#include "app/cli/verb.h"

#include <QJsonDocument>

#include <sstream>

namespace brevet::tests {

PlayedGame::PlayedGame(const QString& scenarioAndOptions)
    : file_(scenarioAndOptions), game_(std::make_unique<Game>(file_.path)) {}

PlayedGame::~PlayedGame() = default;

Printed PlayedGame::run(const QString& line) const {
    std::istringstream in;
    std::ostringstream out;
    std::ostringstream err;
    Call playing{.game = game_.get(), .streams = {in, out, err}};
    const int status = runCommand(splitWords(line.toStdString()), playing.streams, &playing);
    return {status, QString::fromStdString(out.str()), QString::fromStdString(err.str())};
}

QJsonObject PlayedGame::operator()(const QString& line) const {
    const auto printed = run(line + " --json");
    QTest::qVerify(printed.status == 0, qPrintable(line), qPrintable(printed.err), __FILE__, __LINE__);
    return QJsonDocument::fromJson(printed.out.toUtf8()).object();
}

QString PlayedGame::refusal(const QString& line) const {
    const auto printed = run(line);
    return printed.status == 1 ? printed.err : QString("exit status %1").arg(printed.status);
}

QMap<QString, QJsonObject> PlayedGame::roster(const QString& flags) const {
    QMap<QString, QJsonObject> found;
    for (const QJsonValue subject : (*this)("show " + flags).value("subjects").toArray()) {
        found[subject["id"].toString()] = subject["fields"].toObject();
    }
    return found;
}

QStringList PlayedGame::due(const QString& rule) const {
    QStringList subjects;
    for (const QJsonValue item : (*this)("due").value("due").toArray()) {
        if (item["rule"] == rule) {
            subjects << item["subject"].toString();
        }
    }
    subjects.sort();
    return subjects;
}

void PlayedGame::skipTo(const QString& time) const {
    constexpr int mostSteps = 200;
    for (int step = 0; step < mostSteps && !QTest::currentTestFailed(); ++step) {
        if ((*this)("next --skip --turn").value("time").toString() >= time) {
            return;
        }
    }
    QFAIL("never reached");
}

} // namespace brevet::tests
