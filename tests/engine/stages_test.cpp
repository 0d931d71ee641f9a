#include "tests/support/engine/table.h"

namespace brevet::tests {

class StagesTest : public QObject {
    Q_OBJECT

    const std::string assault = R"toml(
[[procedure]]
id = 'assault'
inputs = [
  { id = 'unit', type = 'unit' },
  { id = 'blows', type = 'int', start = 'unit.figures', max = 'unit.figures' },
  { id = 'target', type = 'unit' },
]
do = ['due approach(unit)']
[[procedure]]
id = 'approach'
stage_of = 'assault'
inputs = [{ id = 'tired' }]
do = ['due clash(unit) if not tired', 'due clash(unit, blows = 1) if tired']
[[procedure]]
id = 'clash'
stage_of = 'assault'
do = ['target.figures -= blows']
)toml";

    /// The assault as a rule set, under a scenario with this text.
    [[nodiscard]] Table underScenario(const std::string& scenario) const {
        auto texts = tinyBook(assault);
        texts.back().layer = Layer::Rules;
        texts.push_back({Layer::Scenario, "own.toml", "format = 1\n" + scenario});
        Table table("");
        table.book = loadBook(texts);
        return table;
    }

    static QString figuresLeft(Table table, const Inputs& approach = {}) {
        table.resolve("assault", {{"unit", "a1"}, {"target", "b1"}, {"blows", "4"}});
        table.resolve("approach", approach);
        table.resolve("clash");
        return table.ask("'b1'.figures");
    }

private Q_SLOTS:
    void carriesInputsToTheLastStage() { QCOMPARE(figuresLeft(Table(assault)), "2"); }

    void prefersAnArgumentThatIsGiven() { QCOMPARE(figuresLeft(Table(assault), {{"tired", "yes"}}), "5"); }

    void asksOnlyWhomItIsAboutAndItsOwnQuestions() {
        const Table table(assault);
        QStringList asked;
        for (const auto& input : table.book->procedure("approach").inputs) {
            asked << QString::fromStdString(input.asked ? input.id : "-");
        }
        QCOMPARE(asked.join(' '), "unit - - tired");
        QVERIFY(!table.book->procedure("approach").offered);
    }

    void handsOnToAStageThatIsCalled() {
        Table table(assault + "[[procedure]]\nid = 'rush'\nstage_of = 'assault'\noffered = true\n"
                              "step = [{ call = 'clash(unit)' }]");
        table.resolve("rush", {{"unit", "a1"}, {"target", "b2"}, {"blows", "3"}});
        QCOMPARE(table.ask("'b2'.figures"), "3");
    }

    void takesNothingFromOutsideItsSequence() {
        Table table(assault + "[[procedure]]\nid = 'feint'\ninputs = [{ id = 'blows', type = 'int', default = 5 }]\n"
                              "do = [\"due clash('a1', target = 'b1')\"]");
        table.resolve("feint");
        table.resolve("clash");
        QCOMPARE(table.ask("'b1'.figures"), "6");
    }

    void takesUnnamedArgumentsInTheOrderPassedOn() {
        Table table(R"toml(
[[procedure]]
id = 'order'
inputs = [{ id = 'men', type = 'int' }, { id = 'spare' }, { id = 'unit', type = 'unit' }]
passes_on = ['unit', 'men']
[[procedure]]
id = 'obey'
stage_of = 'order'
do = ['unit.figures = men']
[[procedure]]
id = 'shout'
step = [{ call = "obey('a2', 9)" }]
)toml");
        table.resolve("shout");
        QCOMPARE(table.ask("'a2'.figures"), "9");
    }

    void handsOnToAStageThatAScenarioReplaces() {
        QCOMPARE(figuresLeft(underScenario(R"toml(
[[procedure]]
id = 'clash'
inputs = [{ id = 'unit', type = 'unit' }, { id = 'target', type = 'unit' }, { id = 'blows', type = 'int' }]
do = ['target.figures -= blows + 1']
)toml")),
                 "1");
    }

    void keepsItsInputsWhenAScenarioReplacesTheFirstProcedure() {
        auto table = underScenario("[[procedure]]\nid = 'assault'\ndo = [\"due clash('a1', 2, 'b1')\"]");
        table.resolve("assault");
        table.resolve("clash");
        QCOMPARE(table.ask("'b1'.figures"), "4");
    }

    void refusesWhatItCannotInherit() {
        VERIFY_CONTAINS(problemsOf(assault + "[[procedure]]\nid = 'p'\nstage_of = 'asault'"), "“assault”");
        VERIFY_CONTAINS(problemsOf("[[procedure]]\nid = 'p'\ninputs = [{ id = 'flank' }]\npasses_on = ['flnk']"),
                        "“flank”");
    }
};

BREVET_TEST(StagesTest)

} // namespace brevet::tests

#include "stages_test.moc"
