#include "app/table/named_subjects.h"
#include "app/table/roster_folds.h"
#include "app/table/roster_rows.h"
#include "app/table/subject_sheet.h"
#include "app/text/speech.h"
#include "rules/core/lists.h"
#include "rules/play/subjects.h"
#include "tests/support/app/cli.h"

#include <QRegularExpression>

namespace brevet::tests {

/// What the army cards say. The strengths and qualities expected are those of the scenarios' orders of battle.
class RosterRowsTest : public QObject {
    Q_OBJECT

    struct Watched {
        explicit Watched(const QString& scenario) : play(scenario + " --seed 3", Opened::Once), rows(play.game()) {
            connect(&play.game(), &Game::changed, [this](const GameChange& change) { rows.follow(change); });
        }

        [[nodiscard]] SubjectRef find(const char* name) const {
            return findSubject(play.game().draft(), name, everyKind);
        }
        [[nodiscard]] RosterLine lineOf(const char* name) const {
            for (const auto& army : armiesOf(play.game().draft())) {
                if (const auto* line = firstWhere(army.lines, [&](const auto& each) {
                        return each.key() == RosterLine{.subject = find(name)}.key();
                    })) {
                    return *line;
                }
            }
            return {.subject = find(name)};
        }
        /// It must read the same to one who opens the game now.
        [[nodiscard]] QString says(const char* name, bool isFolded = false) const {
            const auto row = rows.rowOf(lineOf(name), isFolded);
            const bool isAsOpened = RosterRows(play.game()).rowOf(lineOf(name), isFolded) == row;
            return Speech().text(row.words()) + (isAsOpened ? "" : " (but not when opened afresh)");
        }

        CliGame play;
        RosterRows rows;
    };

    static QString writeBook(const QTemporaryDir& folder, const QByteArray& more) {
        const auto path = folder.filePath("rules.toml");
        writeFile(path, R"(format = 1
            rules = { id = "bare", name = "Bare", turn = "1 min" }
            scenario = { id = "three", name = "Three", start = "09:00" }
            phase = [{ id = "play" }]
            choice = [{ id = "mood", options = ["steady", "wavering"] }]
            side = [{ name = "North" }, { name = "South" }, { name = "West" }]
            unit = [{ name = "Pikes", side = "north" }, { name = "Bows", side = "west" }]
            [[field]]
            id = "mood"
            type = "mood"
            column = "Mood"
            [[field]]
            id = "fatigue"
            type = "int"
            )" + more);
        return quoted(path);
    }

private Q_SLOTS:
    void countsApartTheCountersOfUnitsYetToArrive() {
        const Watched game("brices-cross-roads");
        const auto waiting = std::ranges::count_if(
            game.play.units("union"), [](const QJsonObject& unit) { return unit["presence"] == "waiting"; });
        const auto row = game.rows.rowOf({.sort = RosterLine::Sort::Counters, .subject = game.find("union")});
        QVERIFY(waiting > 0);
        QCOMPARE(Speech().text(row.aside), QString("%1 in play, %2 to come").arg(41 - waiting).arg(waiting));
    }

    void wordsAUnit() {
        const Watched game("new-market-heights pickets=no");
        game.play.skipTo("05:00");
        QCOMPARE(game.says("5th-usct"), "4, 5th USCT, 6 of 6, Veteran, Line");
        game.play("set 5th-usct figures=4 morale=shaken formation=disorder cover=wall");
        QCOMPARE(game.says("5th-usct"), "4, 5th USCT, 4 of 6, Shaken, Disorder, Veteran, Wall");
        game.play("set 5th-usct morale=routed");
        QCOMPARE(game.rows.rowOf(game.lineOf("5th-usct")).badges.front().loudness, Badge::Danger);
        QCOMPARE(game.says("union"), "Union, 2 fig. lost");
        QCOMPARE(game.says("confederate"), "Confederate, No losses");
        QCOMPARE(game.says("draper-brigade", true), "Draper's Brigade, 3 units, 2 fig. lost, Routed: 1, Disorder: 1");
        QCOMPARE(game.says("holman-brigade", true), "Holman's Brigade, 3 units, fresh");
        QCOMPARE(game.says("pond-brigade", true), "Pond's Brigade, In reserve");
    }

    void takesNeitherASplitNorSetUpForALoss() {
        const Watched game("new-market-heights pickets=no");
        game.play("set 22nd-usct figures=10");
        game.play.skipTo("05:00");
        game.play("set 22nd-usct figures=9");
        game.play("split 22nd-usct figures=3 name=Wing");
        VERIFY_CONTAINS(game.says("22nd-usct"), "6 of 7");
        VERIFY_CONTAINS(game.says("wing"), "3 of 3");
        QCOMPARE(game.says("union"), "Union, 1 fig. lost");
        const auto wing = game.lineOf("wing");
        game.play("undo");
        QVERIFY(game.rows.rowOf(wing).name.empty());
        VERIFY_CONTAINS(game.says("22nd-usct"), "9 of 10");
        RosterRows openedNow(game.play.game());
        game.play("redo");
        openedNow.follow({.subjects = true});
        QCOMPARE(openedNow.rowOf(game.lineOf("22nd-usct")).fullStrength, Number(7));
        game.play("undo");
        game.play("undo");
        QCOMPARE(game.says("union"), "Union, No losses");
    }

    void tellsOfLeadersAndHiddenUnits() {
        const Watched game("new-market-heights");
        game.play.skipTo("05:00");
        game.play("set draper attached=5th-usct");
        QCOMPARE(game.says("draper-brigade"), "Draper's Brigade, Draper, with 4");
        game.play("do leader-casualty draper --dice 1,2");
        QCOMPARE(game.says("draper-brigade"), "Draper's Brigade, Draper, Wounded");
        game.play("set holman name=\"Maj. Gen. Earl Van Dorn\"");
        QCOMPARE(game.says("holman-brigade"), "Holman's Brigade, Van Dorn");
        const auto counter = QRegularExpression("Hidden: Picket (\\d+)").match(game.says("5th-texas")).captured(1);
        QCOMPARE(game.says("5th-texas"), "54, 5th Texas, 6 of 6, Hidden: Picket " + counter + ", Elite, Heavy works");
        QCOMPARE(game.play.fields("picket-" + counter)["stands_for"].toString(), "5th-texas");
    }

    void showsTheStatesOfABookWithoutBadges() {
        const QTemporaryDir folder;
        const Watched game(writeBook(folder, ""));
        QCOMPARE(game.says("pikes"), "1, Pikes");
        game.play("set pikes mood=wavering fatigue=2");
        QCOMPARE(game.says("pikes"), "1, Pikes, Wavering, Fatigue: 2");
        QCOMPARE(game.rows.rowOf(game.lineOf("pikes")).badges.size(), 1U);
        const auto armies = armiesOf(game.play.game().draft());
        QCOMPARE(armies.size(), 3U);
        QVERIFY(armies[2].lines.at(0).shows(game.find("bows")));
    }

    void refusesABadgeThatCannotShow() {
        const QTemporaryDir folder;
        const auto problemsWith = [&](const QByteArray& more) {
            const auto printed = runCli("check " + writeBook(folder, more));
            return printed.out + printed.err;
        };
        VERIFY_CONTAINS(problemsWith("badge = 'danger'"), "Only a yes-or-no field has a badge.");
        VERIFY_CONTAINS(problemsWith("badge = 'red'"), "is not one of none, plain, warning, danger");
    }

    void opensWhatWakesOrIsNamedAndFoldsNothingByItself() {
        const Watched game("new-market-heights pickets=no");
        game.play.skipTo("05:00");
        RosterFolds folds;
        const auto lines = [&] { return armiesOf(game.play.game().draft()).front().lines; };
        const auto isFolded = [&](const char* name) { return folds.isFolded(game.lineOf(name)); };
        const auto play = [&](const char* line) {
            game.play(line);
            folds.follow(lines());
        };
        folds.follow(lines());
        QVERIFY(isFolded("x-corps") && isFolded("pond-brigade") && !isFolded("draper-brigade"));
        folds.choose(game.lineOf("duncan-brigade"), true);
        folds.choose(game.lineOf("abbot-brigade"), true);
        play("set abbot-brigade presence=on-table");
        QVERIFY(!isFolded("x-corps") && !isFolded("abbot-brigade") && isFolded("pond-brigade"));
        QVERIFY(!isFolded("draper-brigade") && isFolded("duncan-brigade"));
        play("undo");
        QVERIFY(!isFolded("x-corps") && !isFolded("abbot-brigade"));
        const act::Do volley{"fire", {{"firer", "62nd ohio"}, {"target", "no such unit"}}};
        QVERIFY(folds.reveal(lines(), namedIn(game.play.game().draft(), volley)));
        play("note Smoke");
        QVERIFY(!isFolded("pond-brigade") && isFolded("plaisted-brigade"));
    }

    void offersACommandTheChoicesOfItsUnits() {
        const Watched game("new-market-heights pickets=no");
        const auto valueOf = [&](const char* field) {
            const auto sheet = sheetOf(game.play.game().draft(), game.find("draper-brigade"));
            const auto* row = firstWhere(sheet.ofItsUnits, [&](const FormRow& each) { return each.name == field; });
            return row != nullptr ? qt(row->value) : "no row";
        };
        QCOMPARE(valueOf("cover"), "open");
        QCOMPARE(valueOf("quality"), "");
        QCOMPARE(valueOf("empty_muskets"), "no");
        QCOMPARE(valueOf("figures"), "no row");
    }

    void translatesTheRemarkInAName() {
        const Watched game("brices-cross-roads");
        const auto german = Speech("de").withBook(game.play.game().book()->texts);
        QCOMPARE(german.text(game.rows.rowOf(game.lineOf("waring-6")).name), "Waring 6 (Geschütze)");
        QCOMPARE(german.text(game.rows.rowOf(game.lineOf("lyon-4")).name), "Lyon 4 (Eskorte)");
    }
};

BREVET_TEST(RosterRowsTest)

} // namespace brevet::tests

#include "roster_rows_test.moc"
