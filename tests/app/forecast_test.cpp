#include "tests/support/app/cli.h"

#include "rules/forecast/forecast.h"

#include <cmath>

namespace brevet::tests {

class ForecastTest : public QObject {
    Q_OBJECT

    /// The fraction for the event with this outcome and these subjects, by the turn at this time.
    static QString by(const QJsonObject& forecast, const QString& outcome, const QStringList& subjects,
                      const QString& time) {
        for (const QJsonValue event : forecast["events"].toArray()) {
            if (event["outcome"] != outcome || event["subjects"] != QJsonArray::fromStringList(subjects)) {
                continue;
            }
            for (const QJsonValue turn : event["by_turn"].toArray()) {
                if (turn["time"] == time && turn["turn"] != 0) {
                    return event["exact"].toBool() ? turn["fraction"].toString() : "not exact";
                }
            }
        }
        return "no such event";
    }

    static BookPtr tiny(const std::string& rules) {
        return loadBook({{Layer::Rules, "tiny.toml", R"(format = 1
            rules = { id = "tiny", name = "Tiny" }
            scenario = { id = "lane", name = "Lane", turns = 3 }
            side = [{ name = "Red" }]
            unit = [{ name = "A", side = "red" }, { name = "B", side = "red" }, { name = "C", side = "red" }]
            field = [{ id = "up", type = "bool" }, { id = "lot", type = "int" }]
        )" + rules}});
    }

    static std::string coinFor(const std::string& id, const std::string& keys) {
        return "\n[[rule]]\nid = '" + id + "'\nroll = '1d2'\n" + keys +
               "\nresult = [{ id = 'up', up_to = 1, do = 'subject.up = yes' }, { id = 'down' }]\n";
    }

private Q_SLOTS:
    void terrysBrigadesAreFreeByHalfPastSix() {
        const auto forecast = cli("forecast new-market-heights --turns 4");
        // Four rolls, each failing two times in three: 1 - 16/81 each, and 65^3 / 81^3 for all.
        QCOMPARE(by(forecast, "released", {"pond-brigade"}, "06:30"), "65/81");
        QCOMPARE(by(forecast, "released", {"pond-brigade", "abbot-brigade", "plaisted-brigade"}, "06:30"),
                 "274625/531441");
        // Birney may roll his 1 in the very turn in which all three are freed.
        QCOMPARE(by(forecast, "released", {"birney-brigade"}, "05:00"), "1/162");
        QCOMPARE(by(forecast, "arrives", {"benning-brigade"}, "05:30"), "0");
        QCOMPARE(by(forecast, "arrives", {"benning-brigade"}, "06:30"), "5/9");
    }

    void sturgisIsBlastedByTwo() {
#ifndef NDEBUG
        if (!qEnvironmentVariableIsSet("BREVET_SLOW_TESTS")) {
            QSKIP("Slow without optimisation. Set BREVET_SLOW_TESTS to run it anyway.");
        }
#endif
        const auto forecast = cli("forecast brices-cross-roads --turns 19");
        // He gets through one check 2/3 of the time, two 7/18 and three 7/36, since each drink worsens the next.
        QCOMPARE(by(forecast, "blasted", {"sturgis"}, "12:45"), "1/3");
        QCOMPARE(by(forecast, "blasted", {"sturgis"}, "13:00"), "11/18");
        QCOMPARE(by(forecast, "blasted", {"sturgis"}, "14:00"), "29/36");
    }

    void followsARuleThatWaitsForTwoRolls() {
        const auto book = tiny(coinFor("first", "phase = 'set-up'\nfor = ['a', 'b']") + R"(
            [[rule]]
            id = "both"
            every = "turn"
            when = "count(units where up) == 2"
            do = "'c'.lot = 1"
        )" + coinFor("last", "every = 'turn'\nfor = ['c']\nwhen = 'subject.lot == 1'"));
        const auto event = forecastOf(*book, {}).events.back();
        QCOMPARE(event.trials, 0);
        QCOMPARE(event.byTurn[2].toString(), "3/16");
    }

    void findsAnEventThatNoOtherRuleReads() {
        const auto book = tiny(coinFor("first", "phase = 'set-up'\nfor = ['a', 'b']") + R"(
            [[rule]]
            id = "both"
            every = "turn"
            when = "count(units where up) == 2"
            do = "'c'.lot = 1"
            [[rule]]
            id = "last"
            every = "turn"
            when = "'c'.lot == 1"
            roll = "1d2"
            result = [{ id = "heads", up_to = 1 }, { id = "tails" }]
        )");
        // Two heads at set-up, then a tail in the first turn.
        const auto event = forecastOf(*book, {}).events.back();
        QCOMPARE(event.outcome, "tails");
        QCOMPARE(event.byTurn[1].toString(), "1/8");
    }

    void subjectsThatShareOneRollATurnDependOnEachOther() {
        const auto book =
            tiny(coinFor("one", "every = 'turn'\nfor = ['a', 'b']\nwhen = 'not subject.up'\none_a_turn = true"));
        const auto events = forecastOf(*book, {.conditions = {"count(units where up) == 2"}}).events;
        // B needs the second head in three throws.
        QCOMPARE(events[1].byTurn[3].toString(), "1/2");
        QCOMPARE(events[2].byTurn[2].toString(), "1/4");
    }

    void fallsBackOnTrialsAndSaysHowMany() {
        const auto book = tiny(coinFor("coin", "every = 'turn'\nfor = ['a']"));
        const auto event = forecastOf(*book, {.trials = 400, .exactSteps = 3}).events.front();
        QCOMPARE(render(methodOf(event)), "400 trials");
        QVERIFY(std::abs(event.byTurn[2].toDouble() - 0.75) < 0.07);
    }

    void aShuffleIsNeverCalledExact() {
        const auto book = tiny("[[rule]]\nid = 'lots'\nphase = 'set-up'\ndo = 'deal [1] to units.lot'");
        const auto event = forecastOf(*book, {.conditions = {"'a'.lot == 1"}, .trials = 300}).events.front();
        QCOMPARE(event.trials, 300);
        QVERIFY(std::abs(event.byTurn[0].toDouble() - 1.0 / 3) < 0.09);
    }

    void aPlayersChoiceIsSkippedAndNamed() {
        const auto forecast = forecastOf(*tiny(coinFor("sally", "every = 'turn'\nfor = ['a']\nchoice = true")), {});
        QVERIFY(forecast.events.empty());
        QCOMPARE(render(listOf(forecast.leftOut)), "Sally");
    }

    void namesWhatIsWrongWithTheCall() {
        VERIFY_CONTAINS(cliRefusal("forecast deadly-field"), "is a rule set");
        VERIFY_CONTAINS(cliRefusal("forecast new-market-heights expandd=yes"), "Did you mean “expanded”?");
        VERIFY_CONTAINS(cliRefusal("forecast new-market-heights --when turm"), "Did you mean “turn”?");
        VERIFY_CONTAINS(cliRefusal("forecast new-market-heights --trials 0"), "trials");
    }
};

BREVET_TEST(ForecastTest)

} // namespace brevet::tests

#include "forecast_test.moc"
