#include "rules/core/limits.h"
#include "rules/play/draft.h"
#include "tests/support/app/cli.h"
#include "tests/support/app/large_scenario.h"

namespace brevet::tests {

/// Each bundled rule set at the limit of subjects. Growth is judged by counted effort, which no machine alters.
class SizeTest : public QObject {
    Q_OBJECT

    using Efforts = QMap<QString, std::int64_t>;

    /// Plays a turn in which one unit in ten fires, looks at it and prints it. Gives the dearest line of each sort.
    static Efforts play(const QString& rules, const QString& strength, const QString& options, int units) {
        const QTemporaryDir folder;
        const auto scenario = folder.filePath("large.toml");
        writeFile(scenario, largeScenario(rules.toStdString(), units, strength.toStdString()).c_str());
        Efforts efforts;
        auto before = effortSoFar();
        const auto count = [&](const QString& sort) {
            efforts[sort] = std::max(efforts[sort], effortSoFar() - std::exchange(before, effortSoFar()));
        };
        const CliGame game(quoted(scenario) + " --seed 1 " + options, Opened::Once);
        count("start");
        const auto run = [&](const QString& sort, const QString& line) {
            const auto refusal = game.refusal(line);
            QTest::qVerify(refusal == "exit status 0", qPrintable(line), qPrintable(refusal), __FILE__, __LINE__);
            count(sort);
        };
        run("set-up", "next --roll");
        // Whole brigades fire, each at the colonel's own regiment of the brigade opposite.
        for (int first = 1; first + 4 <= units / 2 && !QTest::currentTestFailed(); first += 25) {
            run("volley", QString("do fire brigade-%1 regiment-%2 2 --overrule").arg(first).arg(units / 2 + first));
        }
        run("turn", "next --turn --roll");
        run("turn", "next --turn --roll");
        for (const auto* line :
             {"show --json --for blue", "log --for blue", "print briefing --for blue", "print labels --for blue",
              "print reference", "print report", "print status", "print timeline"}) {
            run(line, line);
        }
        return efforts;
    }

private Q_SLOTS:
    void effortGrowsNoFasterThanTheUnits_data() {
        QTest::addColumn<QString>("strength");
        QTest::addColumn<QString>("options");
        QTest::addColumn<int>("units");
        // Five units bring a brigade and a colonel, and with hidden movement seven and a half counters too.
        const int most = (limits::subjects - 2) / 14 * 10;
        const int mostHidden = (limits::subjects - 2) / 29 * 10;
        QTest::newRow("deadly-field") << "figures = 8" << "" << most;
        QTest::newRow("johnny-reb") << "figures = 20" << "" << most;
        QTest::newRow("johnny-reb hidden") << "figures = 20" << "hidden_movement=yes" << mostHidden;
        QTest::newRow("simon-1987") << "stands = 6" << "two_risk_rolls=yes" << most;
    }

    void effortGrowsNoFasterThanTheUnits() {
        QFETCH(QString, strength);
        QFETCH(QString, options);
        QFETCH(int, units);
        const auto rules = QString(QTest::currentDataTag()).section(' ', 0, 0);
        constexpr int few = 250;
        const auto small = play(rules, strength, options, few);
        const auto large = play(rules, strength, options, units);
        // Dice make one game busier than another. Growth by the square would overshoot sevenfold or more.
        constexpr int leeway = 2;
        QStringList tooDear;
        for (const auto& sort : large.keys()) {
            if (large[sort] * few > small[sort] * units * leeway) {
                tooDear << QString("%1: %2, from %3").arg(sort).arg(large[sort]).arg(small[sort]);
            }
        }
        QVERIFY(small["turn"] > few);
        QCOMPARE(tooDear.join("; "), QString());
    }

    void everyArmyHasAStanding() {
        const QTemporaryDir folder;
        const auto scenario = folder.filePath("three.toml");
        writeFile(scenario, "format = 1\nscenario = { id = 'three', name = 'Three', rules = 'johnny-reb' }\n"
                            "side = [{ name = 'Blue' }, { name = 'Grey' }, { name = 'Green' }, { name = 'Tan' }]\n"
                            "unit = [{ name = 'A', side = 'green' }, { name = 'B', side = 'green' }]\n");
        const auto standing = CliGame(quoted(scenario)).text("show");
        // A regiment is worth 2 points; 40 and 60 per cent of 4 both round to 2.
        QCOMPARE(standing.count("Green: 0 of 4 critical points lost (halts at 2, retreats at 2)"), 1);
        for (const auto* side : {"Blue", "Grey", "Tan"}) {
            QCOMPARE(standing.count(QString(side) + ": 0 of 0 critical"), 1);
        }
    }
};

BREVET_TEST(SizeTest)

} // namespace brevet::tests

#include "size_test.moc"
