#include "tests/support/engine/table.h"

namespace brevet::tests {

/// The shapes that published rules need of the format, each with its odds checked against every throw of the dice.
class HardCasesTest : public QObject {
    Q_OBJECT

    using Throw = std::vector<std::optional<int>>;

    const std::string melee = R"(
[[procedure]]
id = 'melee'
inputs = [{ id = 'attacker', type = 'unit' }, { id = 'defender', type = 'unit' }, { id = 'supports', type = 'list of unit', max = 2 }]
step = [
  { let = 'help', for_each = 'unit in supports', roll = '1d4', read = 'if roll >= 3 then floor(unit.figures / 2) else 0' },
  { let = 'margin', roll = '1d4 + attacker.figures + help - defender.figures - 4' },
]
result = [
  { id = 'won', when = 'margin > 0', do = ['defender.figures -= 1'] },
  { id = 'lost', do = ['([attacker] + supports).figures -= 1'] },
])";

    const std::string volley = R"(
[[procedure]]
id = 'volley'
inputs = [{ id = 'target', type = 'unit' }]
step = [
  { let = 'hits', roll = 'hits(2, 4, 3)' },
  { let = 'saves', roll = 'hits(hits, 4, 4)', rolled_by = 'target' },
  { let = 'loss', value = 'hits - saves' },
]
result = [{ id = 'hurt', when = 'loss > 0', do = ['target.figures -= loss'] }, { id = 'unhurt' }]
)";

    const std::string misfire = R"(
[[rule]]
id = 'damp-powder'
before = 'volley'
roll = '1d4'
result = [{ id = 'misfire', up_to = 1, say = 'The powder is damp.', do = ['stop'] }, { id = 'dry' }])";

    /// The chance of each outcome, found by resolving the procedure with every throw that it asks for.
    static QMap<QString, QString> byBruteForce(const Table& table, const act::Do& action) {
        std::map<std::string, Number> chances;
        std::vector<std::pair<Throw, Number>> open{{{}, 1}};
        while (!open.empty()) {
            const auto [faces, chance] = open.back();
            open.pop_back();
            const auto answer = perform(*table.book, table.state, action, {.typed = faces});
            if (const auto* entry = std::get_if<Entry>(&answer)) {
                chances[entry->outcome] = chances[entry->outcome] + chance;
                continue;
            }
            const int sides = std::get<NeedsDice>(answer).dice.at(faces.size()).sides;
            for (int face = 1; face <= sides; ++face) {
                open.emplace_back(faces, chance / sides).first.emplace_back(face);
            }
        }
        QMap<QString, QString> fractions;
        for (const auto& [outcome, chance] : chances) {
            fractions[QString::fromStdString(outcome)] =
                QString("%1/%2").arg(chance.numerator()).arg(chance.denominator());
        }
        return fractions;
    }

    static QStringList working(const Entry& entry) {
        QStringList labels;
        for (const auto& line : entry.lines) {
            labels << QString::fromStdString(render(line.label));
        }
        return labels;
    }

private Q_SLOTS:
    void oddsKnowWhatTheProcedureItselfMakesDue() {
        const Table table(R"toml(
[[procedure]]
id = 'rally'
roll = '1d6'
[[procedure]]
id = 'scare'
step = [{ let = 'fright', roll = '1d6', do = 'due rally() if fright > 4' }]
result = [{ id = 'owed', when = "is_due('rally')" }, { id = 'calm' }]
)toml");
        QCOMPARE(table.odds("scare")["owed"], "1/3");
    }

    void rollsForEachSupportOfAMelee() {
        Table table(melee);
        table.set("a3", {{"figures", "4"}});
        const Inputs inputs{{"attacker", "a1"}, {"defender", "b1"}, {"supports", "a2,a3"}};
        QCOMPARE(table.odds("melee", inputs, "help"),
                 (QMap<QString, QString>{{"0", "1/4"}, {"2", "1/4"}, {"3", "1/4"}, {"5", "1/4"}}));
        QCOMPARE(table.odds("melee", inputs), byBruteForce(table, act::Do{.procedure = "melee", .inputs = inputs}));
        const auto entry = table.resolve("melee", inputs, {1, 3, 2});
        QCOMPARE(valueOf(entry, "help"), "2");
        QCOMPARE(entry.outcome, "lost");
        QCOMPARE(table.ask("'blue'.units.figures"), "5,5,3");
    }

    void refusesABadListOfSupports() {
        Table table(melee);
        const auto with = [&](const char* supports) {
            return refusalOf(
                [&] { table.resolve("melee", {{"attacker", "a1"}, {"defender", "b1"}, {"supports", supports}}); });
        };
        VERIFY_CONTAINS(with("a2,a3,b2"), "at most 2");
        VERIFY_CONTAINS(with("a1"), "two parts");
    }

    void climbsAnArrivalLadderOneBrigadeATurn() {
        Table table(R"(
field = [{ id = 'sighted', on = 'side', type = 'bool' }]
[[rule]]
id = 'off-table'
phase = 'set-up'
do = ["'blue'.commands.presence = 'waiting'"]
[[rule]]
id = 'sighting'
from = '09:15'
for = ['blue']
when = 'not subject.sighted'
roll = '1d6'
result = [{ id = 'sighted', up_to = '1 + turns_since(09:15)', do = ['subject.sighted = yes'] }, { id = 'not-yet' }]
[[rule]]
id = 'entry'
every = 'turn'
for = "'blue'.commands where presence == 'waiting'"
when = "'blue'.sighted"
one_a_turn = true
do = ["subject.presence = 'on-table'"])");
        table.nextTurn();
        QVERIFY(table.due().isEmpty());
        table.nextTurn();
        QCOMPARE(table.odds("sighting")["sighted"], "1/6");
        QCOMPARE(table.resolve("sighting", {}, {2}).outcome, "not-yet");
        table.nextTurn();
        QCOMPARE(table.odds("sighting")["sighted"], "1/3");
        QCOMPARE(table.resolve("sighting", {}, {2}).outcome, "sighted");
        QCOMPARE(table.ask("'blue'.commands.presence"), "on-table,waiting");
        table.nextTurn();
        QCOMPARE(table.ask("'blue'.commands.presence"), "on-table,on-table");
        QVERIFY(table.due().isEmpty());
    }

    void runsARuleBeforeTheRuleSetsFire() {
        Table table(volley + misfire);
        const Inputs inputs{{"target", "b1"}};
        // Three volleys in four are fired, and each of two shots tells 1/2 x 3/4 of the time: 3/4 x (1 - 25/64).
        QCOMPARE(table.odds("volley", inputs)["hurt"], "117/256");
        QCOMPARE(table.odds("volley", inputs)["misfire"], "1/4");
        QCOMPARE(table.odds("volley", inputs), byBruteForce(table, act::Do{.procedure = "volley", .inputs = inputs}));
        const auto damp = table.resolve("volley", inputs, {1});
        QCOMPARE(damp.outcome, "misfire");
        QCOMPARE(summaryOf(damp), "The powder is damp.");
        table.resolve("volley", inputs, {2, 4, 1, 3});
        QCOMPARE(table.ask("'b1'.figures"), "5");
    }

    void putsTheWorkingUnderItsOwnHeading() {
        const auto labels = working(Table(volley + misfire).resolve("volley", {{"target", "b1"}}, {2}));
        QCOMPARE(labels[labels.indexOf("Hits") - 1], "Volley");
    }

    void asksForDiceThatDependOnEarlierOnes() {
        const Table table(volley);
        const auto answerTo = [&](const Throw& faces) {
            return perform(*table.book, table.state, act::Do{.procedure = "volley", .inputs = {{"target", "b1"}}},
                           {.typed = faces});
        };
        QCOMPARE(std::get<NeedsDice>(answerTo({3, 4})).dice.size(), 4U);
        const auto oneHit = std::get<NeedsDice>(answerTo({3, 1}));
        QCOMPARE(oneHit.dice.size(), 3U);
        QCOMPARE(oneHit.dice.back().side, "red");
        QCOMPARE(std::get<Entry>(answerTo({2, 1})).outcome, "unhurt");
        VERIFY_CONTAINS(std::get<Refusal>(answerTo({2, 1, 4})).what(), "Too many dice");
        VERIFY_CONTAINS(std::get<Refusal>(answerTo({5})).what(), "A d4 cannot show 5");
    }

    void showsNoWorkingThatRestsOnAMissingDie() {
        const Table table(volley);
        const auto answer = perform(*table.book, table.state,
                                    act::Do{.procedure = "volley", .inputs = {{"target", "b1"}}}, {.typed = {3, 4}});
        QCOMPARE(working({.lines = std::get<NeedsDice>(answer).lines}), (QStringList{"Volley", "Hits (called)"}));
    }

    void weighsCallsThatChangeWhatLaterCallsSee() {
        const Table table(R"(
[[procedure]]
id = 'volley'
inputs = [{ id = 'target', type = 'unit' }]
roll = 'hits(floor(target.figures / 3), 3, 3)'
do = ['target.figures -= roll']
[[procedure]]
id = 'firefight'
inputs = [{ id = 'target', type = 'unit' }]
step = [{ call = 'volley(target)' }, { when = 'target.figures > 4', call = 'volley(target)' }]
result = [{ id = 'broken', when = 'target.figures <= 4' }, { id = 'standing' }])");
        const Inputs inputs{{"target", "b1"}};
        QCOMPARE(table.odds("firefight", inputs),
                 byBruteForce(table, act::Do{.procedure = "firefight", .inputs = inputs}));
    }

    void rollsOnlyTheDiceLeftBlank() {
        Table table("procedure = [{ id = 'throw', roll = '3d6' }]");
        const auto entry = table.resolve("throw", {}, {6, std::nullopt, 1});
        QVERIFY(entry.dice[0].typed && !entry.dice[1].typed && entry.dice[2].typed);
        QCOMPARE(valueOf(entry, "roll").toInt(), 7 + entry.dice[1].face);
        QCOMPARE(table.stream.position, 1U);
    }

    void keepsNoneWhenALaterStepIsPassedOver() {
        Table table(R"(
[[procedure]]
id = 'look'
step = [{ let = 'limit', value = 'visibility' }, { let = 'limit', when = 'no', value = '3' }, { let = 'unused', when = 'no', value = '3' }]
result = [{ id = 'unlimited', when = 'limit == none' }, { id = 'limited' }])");
        const auto entry = table.resolve("look");
        QCOMPARE(entry.outcome, "unlimited");
        QCOMPARE(valueOf(entry, "unused"), "0");
    }
};

BREVET_TEST(HardCasesTest)

} // namespace brevet::tests

#include "hard_cases_test.moc"
