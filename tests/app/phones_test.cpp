#include "tests/support/app/cli.h"
#include "tests/support/app/phones.h"

#include <QDir>
#include <QJsonDocument>

namespace brevet::tests {

/// The throws are those of docs/umpires/first-turn.md: 16 hits at 3 inches, and 7 passes the check.
class PhonesTest : public QObject {
    Q_OBJECT

    std::optional<CliGame> game_;
    std::optional<Phones> phones_;

    [[nodiscard]] int records() const { return game_->game().history().count(); }
    [[nodiscard]] const std::vector<DeclarationReview>& queue() { return phones_->table.news().declarations; }
    Answered acceptFirst() { return phones_->act({{"accept", qt(queue().at(0).id)}}); }
    void hitTheArkansans() const { (*game_)("do fire 22nd-usct 3rd-arkansas 3 --totals 16"); }
    [[nodiscard]] QJsonObject lastEntry() const { return (*game_)("log")["entries"].toArray().last().toObject(); }

    /// Enters a total in the first box of the form that `opening` opens.
    Answered throwIn(const std::string& side, QJsonObject opening, const QString& total) {
        const auto form = phones_->post(side, "form", opening).json();
        opening["calls"] = QJsonObject{{form["throws"][0]["key"].toString(), total}};
        return phones_->post(side, "declare", opening);
    }
    QJsonObject firstDueOf(const std::string& side) { return opensIn(phones_->screen(side)); }
    static QJsonObject opensIn(const QJsonObject& screen) { return screen["due"][0]["opens"].toObject(); }

private Q_SLOTS:
    void init() {
        phones_.reset();
        game_.emplace("new-market-heights pickets=no --seed 1", Opened::Once);
        (*game_)("next --skip");
        (*game_)("roll-all");
        phones_.emplace(game_->path);
    }

    void aDeclarationWaitsAndIsLoggedAsItsSides() {
        QCOMPARE(phones_->declare("union", "f 22nd 3rd-ark 3 / 16").status, 202);
        VERIFY_HAS(game_->fields("3rd-arkansas"), "figures=4");
        const auto view = phones_->get("umpire", "view").json();
        VERIFY_HAS(view["declarations"][0], "side=union");
        QCOMPARE(view["declarations"][0]["line"].toString(), "f 22nd 3rd-ark 3 / 16");
        QCOMPARE(acceptFirst().json()["due"][0]["rule"].toString(), "morale");
        VERIFY_HAS(game_->fields("3rd-arkansas"), "figures=3");
        VERIFY_CONTAINS(game_->text("log"), "Declared by phone: Union. Dice by phone: Union.");
        (*game_)(QString("correct %1 range=2").arg(records()));
        VERIFY_CONTAINS(game_->text("log"), "Declared by phone: Union.");
        QVERIFY(queue().empty());
    }

    void aSideMayNot_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        for (const auto* line :
             {"o 4th-texas column", "f 4th-texas 5th-usct 3", "set 5th-usct figures=20", "next", "undo",
              "f 22nd 3rd-ark 3 --overrule", "f 22nd 3rd-ark 3 --result loss=4", "f 22nd 3rd-ark 3 --modifier 5:luck",
              "f 22nd 3rd-ark 3 --totals 18", "f 22nd 3rd-ark 3 target.figures=1", "f 22nd 3rd-ark 3 firer.name=Guards",
              "o gregg-brigade column"}) {
            QTest::newRow(line) << line << 403;
        }
        for (const auto* line : {"f 22nd 3rd-ark 300", "f 22nd 3rd-ark 3 / 19", "f 22nd nobody 3", "f 22nd", "f"}) {
            QTest::newRow(line) << line << 422;
        }
    }

    void aSideMayNot() {
        QFETCH(QString, line);
        QFETCH(int, status);
        const auto answer = phones_->declare("union", line);
        QVERIFY2(answer.status == status && !answer.error().isEmpty(), answer.body);
        QVERIFY(queue().empty());
    }

    void eachSeatKeepsToItsRoutes() {
        const QJsonObject line{{"line", "o 5th-usct column"}};
        QCOMPARE(phones_->post("union", "act", line).status, 403);
        QCOMPARE(phones_->post("union", "invitation", {{"seat", "umpire"}}).status, 403);
        for (const auto* route : {"act", "declare", "form", "invitation"}) {
            QCOMPARE(phones_->post("table", route, line).status, 403);
        }
        QCOMPARE(phones_->get("union", "../umpire/view").status, 404);
        QCOMPARE(phones_->get("union", "secrets.js").status, 404);
        QCOMPARE(phones_->post("union", "declare", {{"line", 5}}).status, 400);
        QCOMPARE(phones_->post("union", "declare", {{"order", "\x1b[2J"}}).status, 400);
    }

    void anotherSiteCannotPost() {
        auto request = phones_->requestFor("umpire", "act");
        request.method = "POST";
        request.body = "{\"line\": \"next\"}";
        const int before = records();
        request.origin = "http://elsewhere.example";
        QCOMPARE(phones_->send(request)->status, 403);
        request.origin = "";
        request.contentType = "text/plain";
        QCOMPARE(phones_->send(request)->status, 415);
        game_->game().refresh();
        QCOMPARE(records(), before);
    }

    void aWholeCommandMayBeOrdered() {
        QCOMPARE(phones_->declare("union", "o draper-brigade column").status, 202);
        QCOMPARE(acceptFirst().status, 200);
        VERIFY_HAS(game_->fields("5th-usct"), "formation=column");
    }

    void oneThatIsSentTwiceCountsOnce() {
        const auto first = phones_->declare("union", "o 5th-usct column").json();
        QCOMPARE(phones_->declare("union", "o 5th-usct column").json()["id"], first["id"]);
        QCOMPARE(acceptFirst().status, 200);
        QCOMPARE(phones_->act({{"accept", first["id"]}}).status, 422);

        const QJsonObject withToken{{"line", "f 22nd 3rd-ark 3 / 5"}, {"token", "a"}};
        phones_->post("union", "declare", withToken);
        acceptFirst();
        phones_.emplace(game_->path);
        QCOMPARE(phones_->post("union", "declare", withToken).status, 202);
        QVERIFY(queue().empty());
    }

    void theUmpiresSecondTapIsRefused() {
        hitTheArkansans();
        const QJsonObject undo{{"line", "undo"}, {"after", records()}};
        QCOMPARE(phones_->act(undo).status, 200);
        QCOMPARE(phones_->act(undo).status, 409);
    }

    void theUmpireMayInsistAndOverrule() {
        hitTheArkansans();
        QCOMPARE(phones_->act({{"line", "next"}}).json()["way_out"].toString(), "Skip them");
        QCOMPARE(phones_->act({{"line", "next"}, {"insist", 1}}).status, 200);
        VERIFY_CONTAINS(game_->text("log"), "Entered on the umpire’s phone.");
        QVERIFY(game_->due("morale").isEmpty());
    }

    void oneThatIsOvertakenIsCheckedAgain() {
        phones_->declare("union", "f 22nd 3rd-ark 3");
        (*game_)("do fire 1st-usct 3rd-arkansas 3 --totals 3");
        phones_->table.refresh();
        QVERIFY(!queue().at(0).isOvertaken);
        (*game_)("do fire 22nd-usct 3rd-arkansas 3 --totals 3");
        phones_->table.refresh();
        VERIFY_CONTAINS(qt(render(queue().at(0).caution)), QString("Entry %1 has already played this").arg(records()));
        (*game_)("next --skip");
        (*game_)("set 3rd-arkansas presence=removed");
        phones_->table.refresh();
        VERIFY_CONTAINS(qt(render(queue().at(0).caution)), "another phase");
        VERIFY_CONTAINS(qt(render(queue().at(0).obstacle)), "removed from play");
        QCOMPARE(acceptFirst().status, 422);
        QCOMPARE(phones_->act({{"decline", qt(queue().at(0).id)}}).status, 200);
        QCOMPARE(statusIn(phones_->screen("union")), "The umpire declined it");
    }

    void oneThatTheUmpireHasJustTypedIsQueried() {
        (*game_)("do fire 22nd-usct 3rd-arkansas 3 --totals 3");
        phones_->declare("union", "f 22nd 3rd-ark 3 / 3");
        QVERIFY(queue().at(0).isOvertaken);
    }

    void theUmpireNeitherRollsOverAThrowNorLeavesADeclarationBehind() {
        hitTheArkansans();
        throwIn("confederate", firstDueOf("confederate"), "7");
        for (const auto* line : {"roll-all", "m 3rd-arkansas", "next --roll"}) {
            const auto refusal = phones_->act({{"line", line}}).error();
            VERIFY_CONTAINS(refusal, "A phone has already answered this");
        }
        acceptFirst();
        phones_->declare("union", "o 5th-usct column");
        const auto refusal = phones_->act({{"line", "next"}}).error();
        VERIFY_CONTAINS(refusal, "Still waiting from the phones (1): Change formation: 5th USCT.");
    }

    void oneThatWasPlayedJustBeforeACrashIsNotPlayedAgain() {
        phones_->declare("union", "f 22nd 3rd-ark 3 / 16");
        const auto beforeAccepting = readFile(game_->path + ".phones");
        acceptFirst();
        writeFile(game_->path + ".phones", beforeAccepting);
        phones_.emplace(game_->path);
        QVERIFY(queue().empty());
    }

    void thePlayersAreToldOfAnUndo() {
        hitTheArkansans();
        (*game_)("undo");
        (*game_)("note Lunch");
        const auto screen = phones_->screen("table");
        VERIFY_CONTAINS(screen["results"][0]["rest"].toString(), "Undone: 22nd USCT hits");
    }

    void aThrowIsReadBackWithItsDoubtAndNoOther() {
        hitTheArkansans();
        auto opening = firstDueOf("confederate");
        const auto form = phones_->post("confederate", "form", opening).json();
        opening["calls"] = QJsonObject{{form["throws"][0]["key"].toString(), "13"}};
        const auto doubted = phones_->post("confederate", "form", opening).json();
        VERIFY_CONTAINS(doubted["caution"].toString(), "13");
        QCOMPARE(form["caution"].toString(), "");
    }

    void theDefenderIsAskedForHisSavesWhileTheFirerIsUnseen() {
        const CliGame hidden("newbern --seed 1");
        hidden("next --skip");
        hidden("do reveal 7th-north-carolina");
        Phones phones(hidden.path);
        const auto declared =
            phones.declare("union", "f 25th-massachusetts 7th-north-carolina 3 target.cover=heavy-woods / 5 6").json();
        QVERIFY2(phones.act({{"accept", declared["id"]}}).json().contains("waits"),
                 qPrintable(declared["error"].toString()));
        const auto screen = phones.screen("confederate");
        auto opening = screen["side"]["throws"][0]["opens"].toObject();
        const auto form = phones.post("confederate", "form", opening);
        QCOMPARE(form.status, 200);
        QVERIFY(!(QJsonDocument(screen).toJson() + form.body).toLower().contains("massachusetts"));
        opening["calls"] = QJsonObject{{form.json()["throws"].toArray().at(0)["key"].toString(), "1"}};
        QCOMPARE(phones.post("confederate", "declare", opening).status, 202);
        QVERIFY(phones.act({{"accept", declared["id"]}}).json().contains("summary"));
    }

    void aCallForOtherDiceIsNotTaken() {
        phones_->declare("union", "f 22nd 3rd-ark 3 / 11");
        (*game_)("set 22nd-usct figures=2");
        phones_->table.refresh();
        VERIFY_CONTAINS(qt(render(queue().at(0).caution)), "“11” was called for 3d6");
        const int before = records();
        QVERIFY(acceptFirst().json().contains("waits"));
        game_->game().refresh();
        QCOMPARE(records(), before);
    }

    void aTotalThatTheUmpireChangesOnHisPhoneIsNotThePlayers() {
        const auto mendTo = [this](const QString& total) {
            const auto screen = phones_->screen("umpire");
            auto opening = screen["umpire"]["queue"][0]["opens"].toObject();
            opening["calls"] = QJsonObject{{opening["calls"].toObject().keys().at(0), total}};
            return QJsonDocument(phones_->act(opening).json()["reminders"].toArray()).toJson();
        };
        phones_->declare("union", "f 22nd 3rd-ark 3 / 10");
        QVERIFY(mendTo("10").contains("Declared by phone: Union. Dice by phone: Union."));
        phones_->declare("union", "f 37th 3rd-ark 3 / 10");
        QVERIFY(mendTo("13").contains("Declared by phone: Union. The umpire took it over."));
    }

    void aThrowCountsAtOnceOnlyWhereTheUmpireSaysSo() {
        hitTheArkansans();
        QVERIFY(firstDueOf("union").isEmpty());
        QCOMPARE(phones_->declare("union", "m 3rd-arkansas / 2").status, 403);
        QCOMPARE(throwIn("confederate", firstDueOf("confederate"), "12").status, 202);
        QCOMPARE(game_->due("morale").size(), 1);

        phones_->act({{"seat", "confederate"}, {"throws_count", true}});
        QCOMPARE(phones_->declare("confederate", "m 3rd-arkansas / 7").status, 202);
        VERIFY_CONTAINS(lastEntry()["summary"].toString(), "passes");
        QVERIFY(queue().empty());
        // What it begins by itself is no mere throw.
        phones_->declare("confederate", "m 3rd-arkansas / 7");
        QCOMPARE(queue().size(), 1U);
    }

    void aTrustedSideCannotSlipInAModifier() {
        hitTheArkansans();
        phones_->act({{"seat", "confederate"}, {"throws_count", true}});
        auto opening = firstDueOf("confederate");
        const auto form = phones_->post("confederate", "form", opening).json();
        auto inputs = opening["inputs"].toObject();
        for (const QJsonValue row : form["rows"].toArray()) {
            if (row["kind"] == "tick" && inputs.size() == 1) {
                inputs[row["name"].toString()] = row["value"] == "yes" ? "no" : "yes";
            }
        }
        QCOMPARE(inputs.size(), 2);
        opening["inputs"] = inputs;
        QCOMPARE(throwIn("confederate", opening, "7").status, 202);
        QCOMPARE(game_->due("morale").size(), 1);
    }

    void aThrowForWhatIsNoLongerDueLapses() {
        hitTheArkansans();
        auto opening = firstDueOf("confederate");
        opening["due"] = true;
        throwIn("confederate", opening, "12");
        (*game_)("do morale 3rd-arkansas --totals 7");
        QCOMPARE(throwIn("confederate", opening, "12").status, 422);
        QVERIFY(queue().empty());
        VERIFY_CONTAINS(qt(render(phones_->table.news().notice)), "no longer due");
    }

    void theUmpireMayAskForDiceOrHaveThemRolled() {
        const QJsonObject volley{
            {"procedure", "fire"},
            {"inputs", QJsonObject{{"firer", "22nd-usct"}, {"target", "3rd-arkansas"}, {"range", "3"}}}};
        const auto waits = phones_->act(volley).json().value("waits");
        const auto screen = phones_->screen("union");
        QCOMPARE(screen["side"]["throws"].toArray().size(), 1);
        QCOMPARE(throwIn("confederate", screen["side"]["throws"][0]["opens"].toObject(), "3").status, 422);
        const auto played = phones_->act({{"accept", waits}, {"roll", true}}).json();
        VERIFY_HAS(played["throws"][0], "typed=no");
    }

    void aPageIsWokenOnlyByWhatItMaySee() {
        const auto waitFor = [&](const std::string& seat) {
            const auto tag = phones_->get(seat, "screen").json()["tag"].toString().toStdString();
            return phones_->send(phones_->requestFor(seat, "screen?after=" + tag));
        };
        const auto unions = waitFor("union");
        const auto tables = waitFor("table");
        const auto confederates = waitFor("confederate");
        phones_->post("confederate", "declare", {{"order", "Hold the left"}});
        acceptFirst();
        QCOMPARE(confederates->status, 200);
        QCOMPARE(unions->status + tables->status, 0);
        VERIFY_CONTAINS(game_->text("log --for confederate"), "Hold the left");
        QVERIFY(!game_->text("log --full --for union").contains("Hold the left"));

        phones_->act({{"revoke", "union"}});
        QCOMPARE(unions->status, 404);
        phones_->act({{"line", "o 5th-usct column"}});
        QCOMPARE(tables->status, 200);
    }

    void theSeatsAndTheQueueOutlastARestartButNotTheGame() {
        phones_->declare("union", "f 22nd 3rd-ark 3 / 16");
        const auto secret = phones_->table.seat("union").secret;
        phones_.emplace(game_->path);
        QCOMPARE(phones_->table.seat("union").secret, secret);
        acceptFirst();
        VERIFY_HAS(game_->fields("3rd-arkansas"), "figures=3");
        QVERIFY(!readFile(game_->path).contains(secret.c_str()));

        const CliGame other("new-market-heights pickets=no --seed 1");
        QVERIFY(QFile::copy(game_->path + ".phones", other.path + ".phones"));
        QVERIFY(Phones(other.path).table.seat("union").secret != secret);
        writeFile(game_->path + ".phones", "{\"game\": ");
        QVERIFY(Phones(game_->path).table.seat("union").secret != secret);
    }

    void aSideCannotFloodTheQueue() {
        for (int order = 1; order <= 21; ++order) {
            QCOMPARE(phones_->post("union", "declare", {{"order", QString::number(order)}}).status,
                     order <= 20 ? 202 : 422);
        }
        QCOMPARE(phones_->post("confederate", "declare", {{"order", QString(1001, 'a')}}).status, 422);
        QCOMPARE(phones_->post("confederate", "declare", {{"order", QString(1000, 'a')}}).status, 202);
        QCOMPARE(phones_->post("union", "declare", {{"withdraw", qt(queue().back().id)}}).status, 422);
        QCOMPARE(phones_->post("confederate", "declare", {{"withdraw", qt(queue().back().id)}}).status, 202);
    }

    void aHiddenUnitIsNotFoundByItsName() {
        const CliGame hidden("new-market-heights --seed 1");
        hidden.untilTime("05:00");
        Phones phones(hidden.path);
        for (const QString line : {"f 22nd %1 3", "o %1 column"}) {
            const auto real = phones.declare("union", line.arg("4th-texas"));
            QCOMPARE(real.status, 422);
            QCOMPARE(real.error().replace("4th-texas", "9th-texas"),
                     phones.declare("union", line.arg("9th-texas")).error());
        }
        QVERIFY(!phones.post("union", "form", {{"procedure", "fire"}}).body.contains("Texas"));
        QVERIFY(phones.post("confederate", "form", {{"procedure", "fire"}}).body.contains("Texas"));
    }

    void twoOpeningsOfAGameDoNotRollWhatOneHasShown() {
        auto& desk = game_->game();
        Game beside(desk.path(), desk.diceSeen());
        const act::Do impact{"impact", {{"attacker", "5th-usct"}, {"defender", "4th-texas"}}, {}, {}, true};
        const auto stop = std::get<NeedsDice>(beside.attempt(impact, {}, {.sides = {"confederate"}}));
        QVERIFY(stop.streamPosition > desk.record(records()).entry.streamPosition);
        QCOMPARE(desk.act({act::Note{}, "Lunch"}).entry.streamPosition, stop.streamPosition);
    }

    void thePageHasEveryWordThatItUses() {
        QString scripts;
        for (const auto& file : QDir(":/page").entryInfoList({"*.js"})) {
            scripts += readFile(file.filePath());
        }
        const auto words = phones_->get("union", "words").json();
        for (const auto& used : QRegularExpression("\\b(?:word|act)\\(\"(\\w+)\"").globalMatch(scripts)) {
            QVERIFY2(words.contains(used.captured(1)), qPrintable(used.captured(1)));
        }
        for (const auto& key : words.keys()) {
            QVERIFY2(scripts.contains('"' + key + '"'), qPrintable(key));
        }
    }

private:
    static QString statusIn(const QJsonObject& screen) { return screen["side"]["declared"][0]["status"].toString(); }
};

BREVET_TEST(PhonesTest)

} // namespace brevet::tests

#include "phones_test.moc"
