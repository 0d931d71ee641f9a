#include "app/game/game.h"
#include "app/table/clerk.h"
#include "app/table/form_model.h"
#include "rules/play/subjects.h"
#include "tests/support/app/cli.h"

#include <QJsonDocument>

namespace brevet::tests {

class CountersTest : public QObject {
    Q_OBJECT

    /// New Market Heights on its first turn, with Picket 7 standing for this unit, or for none.
    static void layPickets(const CliGame& game, const QString& unit) {
        game.untilTime("05:00");
        game("set picket-7 stands_for=" + unit);
    }

    /// Brice's on its first turn, with Counter 53 standing for this unit, or for none.
    static void layCounters(const CliGame& game, const QString& unit) {
        game.untilTime("09:30");
        game("set counter-53 stands_for=" + unit);
    }

    static QString heardOf(const CliGame& game, const QString& line, const QString& side) {
        const auto printed = game.run(line + " --json");
        const auto reply = QJsonDocument::fromJson(printed.out.toUtf8()).object();
        return printed.err + reply["summary"].toString() + QJsonDocument(reply["dice"].toArray()).toJson() +
               game.text("log --full --json --for " + side) + game.text("show --json --for " + side) +
               game.text("due --for " + side);
    }

private Q_SLOTS:
    void markersAndObjectivesGoByTheirNumbers() {
        const CliGame game("new-market-heights --seed 1");
        layPickets(game, "none");
        game("do t 1 union");
        VERIFY_HAS(game.fields("height-1"), "holder=union");
        VERIFY_HAS(game("do p 7"), "outcome=dummy");
        VERIFY_HAS(game.fields("picket-7"), "presence=removed");
    }

    void aPicketThatFiresIsRevealed() {
        for (const QString picket : {"picket-7", "p7", "c7", "picket 7"}) {
            const CliGame game("new-market-heights --seed 1");
            layPickets(game, "4th-texas");
            VERIFY_CONTAINS(game("do f " + picket + " 5th-usct 2")["summary"].toString(), "Remove Picket 7");
            VERIFY_HAS(game.fields("4th-texas"), "hidden=no");
            VERIFY_HAS(game.fields("bass"), "hidden=yes");
            VERIFY_HAS(game.fields("gregg"), "hidden=yes");
        }
    }

    void aDummyCannotAct() {
        const CliGame game("new-market-heights --seed 1");
        layPickets(game, "none");
        VERIFY_CONTAINS(game.refusal("do f p7 5th-usct 2 --overrule"), "Picket 7 is a dummy");
        VERIFY_CONTAINS(game.refusal("do c p7 5th-usct 2"), "Picket 7 is a dummy");
    }

    void aVolleyAtADummyChangesOnlyTheFirer() {
        const CliGame game("new-market-heights --seed 1");
        layPickets(game, "none");
        auto before = game.roster();
        VERIFY_HAS(game("do f 5th-usct p7 4 --odds")["values"].toObject()["loss"], "0=1");
        const auto volley = game("do f 5th-usct p7 4 target.cover=light-works --result loss=3");
        VERIFY_HAS(volley, "outcome=dummy");
        VERIFY_HAS(volley["values"], "loss=0");
        before["5th-usct"]["actions"] = 1;
        before["5th-usct"]["fired_in_turn"] = 1;
        QCOMPARE(game.roster(), before);
        QCOMPARE(game.due("morale"), QStringList());
    }

    void fireFromWithinThreeInchesSpots() {
        for (const QString unit : {"4th-texas", "none"}) {
            const CliGame game("new-market-heights --seed 1");
            layPickets(game, unit);
            VERIFY_CONTAINS(game("do f 5th-usct p7 3")["summary"].toString(),
                            unit == "none" ? "Picket 7 is a dummy: remove it." : "Remove Picket 7.");
            VERIFY_HAS(game.fields("picket-7"), "presence=removed");
        }
    }

    void theUnionCannotTellThemApart_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<QString>("heard");
        QTest::newRow("a volley") << "do f 5th-usct p7 4 --dice 6,6" << "5th USCT fires at Picket 7.";
        QTest::newRow("by number") << "do f 5th-usct 7 4 --dice 1,1" << "5th USCT fires at Picket 7.";
        QTest::newRow("its own procedure") << "do fp 4 7 4 --dice 6,6" << "5th USCT fires at Picket 7.";
        QTest::newRow("out of range") << "do f 5th-usct p7 90" << "Picket 7 is out of range";
        QTest::newRow("a charge far short") << "do c 5th-usct p7 12 --dice 1,1" << "5th USCT falls short";
    }

    void theUnionCannotTellThemApart() {
        QFETCH(QString, line);
        QFETCH(QString, heard);
        QStringList accounts;
        for (const QString unit : {"4th-texas", "rockbridge", "none"}) {
            const CliGame game("new-market-heights --seed 1");
            layPickets(game, unit);
            accounts << heardOf(game, line, "union");
            VERIFY_HAS(game.fields("4th-texas"), "hidden=yes");
            VERIFY_HAS(game.fields("picket-7"), "presence=on-table hidden=no");
        }
        VERIFY_CONTAINS(accounts[0], heard);
        QCOMPARE(accounts[0].split('\n'), accounts[2].split('\n'));
        QCOMPARE(accounts[1].split('\n'), accounts[2].split('\n'));
    }

    void aVolleyAtAPicketTellsInSecret() {
        const CliGame game("new-market-heights --seed 1");
        layPickets(game, "4th-texas");
        const auto entry = game("do f 5th-usct p7 4 --result loss=1")["entry"].toInt();
        VERIFY_HAS(game.fields("4th-texas"), "figures=5 hidden=yes");
        VERIFY_CONTAINS(game.text("log --for union"), "5th USCT fires at Picket 7.");
        VERIFY_CONTAINS(game.text("log --for confederate"), "hits 4th Texas");
        game("set picket-8 stands_for=5th-texas");
        game("undo");
        game(QString("correct %1 --result loss=2").arg(entry));
        VERIFY_HAS(game.fields("4th-texas"), "figures=4");
        VERIFY_LACKS(game.text("log --full --for union"), "Texas");
    }

    void aChargeThatComesNearReveals() {
        // A line moves 6 inches, and two ones make 8.
        for (const QString distance : {"8", "11"}) {
            const CliGame real("new-market-heights --seed 1");
            layPickets(real, "4th-texas");
            real("do c 5th-usct p7 " + distance + " --dice 1,1");
            VERIFY_HAS(real.fields("4th-texas"), "hidden=no");
            QCOMPARE(real.due("charge-fire").size(), distance == "8" ? 1 : 0);

            const CliGame dummy("new-market-heights --seed 1");
            layPickets(dummy, "none");
            dummy("do c 5th-usct p7 " + distance + " --dice 1,1");
            VERIFY_HAS(dummy.fields("picket-7"), "presence=removed");
            VERIFY_HAS(dummy.fields("5th-usct"), "charging=no actions=1");
            QCOMPARE(dummy.due("charge-fire"), QStringList());
        }
    }

    void asksAboutANumberThatCouldBeEither() {
        const CliGame game("brices-cross-roads --seed 1");
        layCounters(game, "none");
        const auto question = game.refusal("do f u1 53 5");
        VERIFY_CONTAINS(question, "c53");
        VERIFY_CONTAINS(question, "u53");
        VERIFY_LACKS(question, "Lyon");
        const auto unit = game.fields("lyon-3");
        VERIFY_HAS(unit, "number=53");
        VERIFY_HAS(game("do f u1 counter 53 5 --dice 6,6"), "outcome=dummy");
        QCOMPARE(game.fields("lyon-3"), unit);
        VERIFY_HAS(game.fields("counter-53"), "presence=removed");
        VERIFY_HAS(game.fields("waring-1"), "fired=yes hidden=no");
        VERIFY_CONTAINS(game.refusal("do f u1 c53 5"), "Counter 53 has been removed");
        VERIFY_CONTAINS(game.refusal("do f u1 53 5"), "u53");
        game("do f u1 u53 5");
        VERIFY_HAS(game.fields("lyon-3"), "hidden=no");
    }

    void noProcedureTakesACountersNumberForAHiddenUnit() {
        const CliGame game("brices-cross-roads --seed 1");
        layCounters(game, "lyon-2");
        for (const auto* line :
             {"do c u1 53 5", "do e u1 53", "do u 53", "do m 53", "do c u51 u1 5 +53", "do f u51 u1 5 others=53"}) {
            VERIFY_CONTAINS(game.refusal(line), "u53");
        }
        VERIFY_CONTAINS(game.refusal("do f 1 53 5"), "u1");
        VERIFY_CONTAINS(game.refusal("do e u1 c53"), "Spot it first");
        VERIFY_HAS(game.fields("lyon-3"), "hidden=yes");
    }

    void saysWhenAUnitInViewIsTakenForACountersNumber() {
        const CliGame game("brices-cross-roads --seed 1");
        layCounters(game, "none");
        game("do reveal lyon-3");
        VERIFY_CONTAINS(game.text("do f u1 53 5"), "For Counter 53, type c53.");
    }

    void aCounterCanBeCharged() {
        for (const QString unit : {"lyon-2", "none"}) {
            const CliGame game("brices-cross-roads --seed 1");
            layCounters(game, unit);
            game("do c u1 c53 30 --dice 1,1");
            VERIFY_CONTAINS(game.text("log --for union"), "falls short");
            VERIFY_HAS(game.fields("counter-53"), "presence=on-table");
            game("do c u2 c53 2 --dice 1,1");
            VERIFY_HAS(game.fields("counter-53"), "presence=removed");
            QCOMPARE(game.due("charge-home").size(), unit == "none" ? 0 : 1);
        }
    }

    void aChargeThatStopsShortIsRemindedOfOtherPickets() {
        const CliGame game("new-market-heights --seed 1");
        layPickets(game, "4th-texas");
        VERIFY_CONTAINS(game.text("do c 5th-usct 4th-texas 9 --dice 1,1"), "Spot any picket");
        VERIFY_HAS(game.fields("4th-texas"), "hidden=no");
    }

    void asksWhichOfTwoNumbersIsThePicket() {
        const CliGame game("new-market-heights --seed 1");
        layPickets(game, "4th-texas");
        VERIFY_CONTAINS(game.refusal("do f 5 7 4"), "p7");
        game("do f 4 53 4");
    }

    void aRevealNamesTheCounterToReplace() {
        const CliGame game("brices-cross-roads --seed 1");
        layCounters(game, "lyon-2");
        VERIFY_CONTAINS(game("do f u1 c53 5")["summary"].toString(), "Replace Counter 53 with");
        VERIFY_HAS(game.fields("lyon-2"), "hidden=no");
        VERIFY_HAS(game.fields("waring"), "hidden=yes");
        game("do spot-officer waring");
        VERIFY_HAS(game.fields("waring"), "hidden=no");
        game("do reveal winslow-brigade");
        VERIFY_HAS(game.fields("winslow"), "hidden=no");
    }

    void aBrigadeStopsFiringOnceTheDummyIsGone() {
        const CliGame game("brices-cross-roads --seed 1");
        layCounters(game, "none");
        game("do f waring-brigade c53 5");
        VERIFY_HAS(game.fields("waring-1"), "fired=yes");
        VERIFY_HAS(game.fields("waring-2"), "fired=no hidden=yes");
    }

    void clicksFillAFormAndTheVolleyRepeats() {
        const CliGame played("brices-cross-roads --seed 1", Opened::Once);
        layCounters(played, "lyon-2");
        auto& game = played.game();
        const Scene scene(game.book(), game.state());
        FormModel form(scene, game.book()->procedure("fire"), FormEntries());
        for (const auto* id : {"waring-1", "counter-53"}) {
            QVERIFY(form.entries.offer(game.draft(), form.rows, findSubject(game.draft(), id, everyKind), ""));
            form = FormModel(scene, *form.procedure, form.entries);
        }
        form.entries.inputs["range"] = "9";
        Clerk clerk(game);
        clerk.act(FormModel(scene, *form.procedure, form.entries).action(), {});
        VERIFY_HAS(played.fields("lyon-2"), "hidden=no");
        clerk.repeatLast();
        QCOMPARE(game.record(game.history().count()).entry.action.typedInputs().at("target"), "lyon-2");
    }

    void tellsNamesakesApart() {
        const CliGame game("new-market-heights pickets=no");
        game("add unit name=Sharpshooters side=union");
        game("add unit name=Sharpshooters side=union");
        // The Union has 41 units before these.
        VERIFY_CONTAINS(game.refusal("do m Sharpshooters"), "Sharpshooters (42), Sharpshooters (43)");
        VERIFY_CONTAINS(game("do m 43")["summary"].toString(), "Sharpshooters (43)");
        VERIFY_CONTAINS(game("do m sharpshooters")["summary"].toString(), "Sharpshooters (42)");
        VERIFY_CONTAINS(game("do m \"Sharpshooters (43)\"")["summary"].toString(), "Sharpshooters (43)");
        game("set 43 hidden=yes");
        VERIFY_LACKS(game.text("show --for confederate"), "Sharpshooters (");
    }
};

BREVET_TEST(CountersTest)

} // namespace brevet::tests

#include "counters_test.moc"
