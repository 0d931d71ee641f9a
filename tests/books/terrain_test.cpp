#include "app/library/library.h"
#include "rules/core/spelling.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

class FieldTerrainTest : public QObject {
    Q_OBJECT

    static QJsonObject sight(const QString& inputs) { return cli("calc deadly-field sight " + inputs); }

    /// One value at 10mm, 15mm and 25mm, as the printed tables give it: "20/24/28".
    static QString byScale(const QString& call, const QString& value) {
        QStringList values;
        for (const auto* scale : {"10mm", "15mm", "25mm"}) {
            values << QString::number(
                cli("calc deadly-field " + call + " --scale " + scale)["values"].toObject()[value].toDouble());
        }
        return values.join('/');
    }

private Q_SLOTS:
    void givesEveryPrintedCell_data() {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QString>("value");
        QTest::addColumn<QString>("cells");
        const auto row = [](const QString& call, const char* value, const char* cells) {
            QTest::newRow(qPrintable(call + ' ' + value)) << call << value << cells;
        };
        const QString seen = "sight range=1 level=%1 --time %2";
        row(seen.arg("1", "12:00"), "limit", "20/24/28");
        row(seen.arg("2", "12:30"), "limit", "16/20/24");
        row(seen.arg("2", "19:30"), "limit", "12/16/20");
        row(seen.arg("3", "06:00"), "limit", "24/28/32");
        row(seen.arg("4", "19:00"), "limit", "20/24/28");
        row(seen.arg("4", "22:00"), "limit", "16/20/24");
        row(seen.arg("5", "09:00"), "limit", "28/32/36");
        row(seen.arg("6", "15:00"), "limit", "24/28/32");
        row(seen.arg("6", "19:30"), "limit", "20/24/28");
        const QString behind = "sight range=9 obstacle=";
        row(behind + "farm", "shadow", "1/2/3");
        row(behind + "orchard", "shadow", "1/2/3");
        row(behind + "light-woods", "shadow", "2/3/4");
        row(behind + "heavy-woods", "shadow", "3/4/5");
        row(behind + "hill obstacle_level=2", "shadow", "0.75/1/1.5");
        row(behind + "hill obstacle_level=3", "shadow", "1.5/2/3");
        const QString block = "flex-sight range=9 to_obstacle=4 obstacle=";
        row(block + "hill", "mark", "0.5/0.75/1");
        row(block + "farm", "top", "0.75/1/1.5");
        row(block + "orchard", "top", "0.75/1/1.5");
        row(block + "light-woods", "top", "1/1.5/2");
        row(block + "heavy-woods", "top", "1.5/2/2.5");
        row("table", "square", "12/18/24");
        row("table", "yards_least", "100/80/60");
        row("table", "yards_most", "120/100/80");
        row("table", "level_2", "0.5/0.75/1");
        row("table", "level_3", "0.75/1.5/2");
        row("table", "level_4", "1/2/3");
        row("table", "level_5", "2/3/4");
    }

    void givesEveryPrintedCell() {
        QFETCH(QString, call);
        QFETCH(QString, value);
        QTEST(byScale(call, value), "cells");
    }

    void judgesSight_data() {
        QTest::addColumn<QString>("inputs");
        QTest::addColumn<QString>("outcome");
        const QList<std::pair<const char*, const char*>> cases{
            // The duel of high and low batteries.
            {"level=3 range=22 --time 15:00", "seen"},
            {"level=2 range=22 --time 15:00", "area-fire"},
            {"range=24", "seen"},
            {"range=17 --time 19:30 --scale 20mm", "area-fire"},
            // Seminary Ridge and the orchard, from either end.
            {"range=12 level=3 obstacle=orchard beyond=2", "hidden"},
            {"range=12 level=3 obstacle=orchard beyond=2,5", "seen"},
            {"range=12 target_level=3 obstacle=orchard beyond=2,5", "seen"},
            {"range=12 level=2 obstacle=orchard beyond=9", "hidden"},
            // Herr Ridge.
            {"range=12 level=4 obstacle=farm beyond=4", "seen"},
            {"range=12 level=4 obstacle=light-woods beyond=4", "seen"},
            {"range=12 level=4 obstacle=heavy-woods beyond=9", "hidden"},
            {"range=12 level=3 obstacle=hill obstacle_level=3 beyond=9", "hidden"},
            // From one hilltop to another there is no dead ground, unless the far one is no higher than the trees.
            {"range=10 level=4 target_level=4 obstacle=orchard beyond=1", "seen"},
            {"range=10 level=4 target_level=2 obstacle=orchard beyond=1", "hidden"},
            {"range=5 woods=into-light depth=1", "seen"},
            {"range=5 woods=into-light depth=1.5", "hidden"},
            {"range=5 woods=into-heavy depth=0", "seen"},
            {"range=5 woods=into-heavy depth=0.5", "hidden"},
            {"range=1 woods=through", "hidden"},
            {"range=3 woods=both-light --dice 6", "seen"},
            {"range=3 woods=both-light --dice 2", "area-fire"},
            {"range=4 woods=both-light --dice 6", "area-fire"},
            {"range=4.5 woods=both-light", "hidden"},
            {"range=1 woods=both-heavy --dice 2", "seen"},
            {"range=1 woods=both-heavy --dice 1", "area-fire"},
            {"range=2 woods=both-heavy --dice 6", "area-fire"},
            {"range=2.5 woods=both-heavy", "hidden"}};
        for (const auto& [inputs, outcome] : cases) {
            QTest::newRow(inputs) << inputs << outcome;
        }
    }

    void judgesSight() {
        QFETCH(QString, inputs);
        QFETCH(QString, outcome);
        VERIFY_HAS(sight(inputs), "house=no outcome=" + outcome);
    }

    void saysWhyATargetIsHidden() {
        for (const auto& [inputs, cause] : {std::pair{"woods=through", "through-woods"},
                                            {"obstacle=farm beyond=4", "too-tall"},
                                            {"level=3 obstacle=farm beyond=1", "dead-ground"},
                                            {"woods=both-light", "far-in-woods"},
                                            {"woods=into-light depth=2", "deep-in-woods"}}) {
            VERIFY_HAS(sight(QString("range=5 ") + inputs)["values"], QString("hindrance=") + cause);
        }
        VERIFY_CONTAINS(cliRefusal("calc deadly-field fire range=5 firer.level=3 obstacle=farm beyond=1"),
                        "dead ground");
    }

    void refusesAPartLongerThanTheRange() {
        for (const QString procedure : {"sight", "fire"}) {
            for (const auto* part : {"obstacle=farm beyond=9", "woods=into-light depth=9"}) {
                VERIFY_CONTAINS(cliRefusal("calc deadly-field " + procedure + " range=5 " + part), "at most 5");
            }
        }
    }

    void limitsSightOnFlexTerrainToo() {
        const QString open = "calc deadly-field flex-sight to_obstacle=5 --time 10:00 range=";
        VERIFY_HAS(cli(open + "24"), "outcome=seen");
        VERIFY_HAS(cli(open + "25"), "outcome=area-fire");
        VERIFY_HAS(cli(open + "25 level=3"), "outcome=seen");
    }

    void laysTheRulerOverAKnoll() {
        // From a hill 2 high over a knoll 1.5 high, 8 away: the ruler falls 2 in all, from 2.75.
        const QString knoll = "calc deadly-field flex-sight height=2 obstacle_height=1.5 to_obstacle=8 range=";
        VERIFY_HAS(cli(knoll + "10"), "outcome=hidden");
        VERIFY_HAS(cli(knoll + "16"), "outcome=seen");
        VERIFY_HAS(cli(knoll + "16")["values"], "ruler=1.75");
        VERIFY_CONTAINS(cliRefusal(knoll + "6"), "at most 6");
    }

    void countsTerrainAsPrinted() {
        for (const auto& [inputs, going] : {std::pair{"terrain=light-woods climb=2", "heavy-woods"},
                                            {"terrain=light-woods climb=1", "light-woods"},
                                            {"terrain=light-woods climb=-2", "light-woods"},
                                            {"terrain=orchard", "broken"},
                                            {"terrain=road", "road"},
                                            {"terrain=trail", "trail"},
                                            {"fence=stone-wall", "broken"},
                                            {"terrain=heavy-woods fence=light-fence", "heavy-woods"},
                                            {"terrain=creek", "heavy-woods"},
                                            {"terrain=swamp", "heavy-woods"},
                                            {"terrain=abatis", "heavy-woods"},
                                            {"terrain=fraise", "rough"}}) {
            VERIFY_HAS(cli(QString("calc deadly-field move ") + inputs)["values"], QString("counts_as=") + going);
        }
    }

    void saysWhoBreaksAFence() {
        for (const auto& [inputs, effect] : {std::pair{"stone-wall unit.formation=column", "gap"},
                                             {"heavy-fence unit.formation=limbered", "gap"},
                                             {"heavy-fence unit.formation=mounted-column", "gap"},
                                             {"light-fence unit.formation=line", "knocks"},
                                             {"light-fence unit.formation=extended-line", "knocks"},
                                             {"light-fence unit.formation=skirmish", "climbs"},
                                             {"heavy-fence unit.formation=line", "climbs"}}) {
            VERIFY_CONTAINS(cli(QString("calc deadly-field move fence=") + inputs)["summary"].toString(), effect);
        }
    }

    void neverMovesFartherInWorseGoing() {
        const auto book = openBook("deadly-field");
        const auto* rates = findById(book->charts, "move_rate");
        for (std::size_t formation = 0; formation < rates->rows.headings.size(); ++formation) {
            for (std::size_t going = 1; going < rates->columns.headings.size(); ++going) {
                QVERIFY2(rates->at(formation, going).value.number() <= rates->at(formation, going - 1).value.number(),
                         rates->rows.headings[formation].id.c_str());
            }
        }
    }
};

BREVET_TEST(FieldTerrainTest)

} // namespace brevet::tests

#include "terrain_test.moc"
