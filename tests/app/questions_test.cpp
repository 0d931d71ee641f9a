#include "app/table/clerk.h"
#include "app/table/form_model.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// The umpire is asked for the facts of the table, and a script is warned of each default.
class QuestionsTest : public QObject {
    Q_OBJECT

    static qsizetype warningsIn(const QJsonObject& reply) { return reply["warnings"].toArray().size(); }

    /// The procedure whose form is asked for, and the rows that wait in it.
    static QString askedBy(const CliGame& game, const Response& response) {
        const auto* action = std::get_if<Action>(&response.next);
        if (action == nullptr) {
            return {};
        }
        const FormModel form(Scene(game.game().book(), game.game().state()), *action);
        auto asked = form.procedure->id + ":";
        for (const auto& row : form.rows) {
            asked += row.isGap ? " " + row.name : "";
        }
        return QString::fromStdString(asked);
    }

    static void oweTwoTests(const CliGame& game) {
        game("next --skip");
        game("do fire 13th-new-york 2nd-virginia 5");
        game("do fire 69th-new-york 4th-virginia 5");
        game("next");
        QCOMPARE(game.due("morale").size(), 2);
    }

    static void reachTheLastTurn(const CliGame& game) {
        for (int turn = 1; turn <= 4; ++turn) {
            game("next --skip --turn");
        }
    }

    static std::optional<Obstacle> obstacleTo(const CliGame& game, const char* line) {
        try {
            Clerk(game.game()).hear(line);
        } catch (const Obstacle& obstacle) {
            return obstacle;
        }
        return std::nullopt;
    }

private Q_SLOTS:
    void neverRollsAMoraleTestWithoutAskingForAid() {
        const CliGame game("manassas", Opened::Once);
        oweTwoTests(game);
        Clerk clerk(game.game());
        const auto before = game.game().state();
        QCOMPARE(askedBy(game, clerk.rollAll({})), "morale: aid");
        for (const auto* line : {"", "m 2nd-virginia", "m 2nd-virginia / 50"}) {
            QCOMPARE(askedBy(game, clerk.hear(line)), "morale: aid");
        }
        QCOMPARE(clerk.hear("m 2nd-virginia / 50").called.throws.begin()->second.text, "50");
        for (const auto* line : {"roll-all", "next --roll"}) {
            QVERIFY_THROWS_EXCEPTION(Refusal, clerk.hear(line));
        }
        QVERIFY(game.game().state() == before);
        QVERIFY(clerk.hear("m 2nd-virginia 0").record);
    }

    void stopsAtAQuestionThatComesUpWhileRolling() {
        const CliGame game("manassas", Opened::Once);
        game("next --skip");
        game("do fire 13th-new-york 2nd-virginia 5");
        Clerk(game.game()).hear("next --roll");
        QCOMPARE(game.due("morale"), QStringList{"2nd-virginia"});
    }

    void asksNoAidForARegimentThatIsDestroyed() {
        const CliGame game("manassas", Opened::Once);
        game("next --skip");
        game("set 2nd-virginia impact_points=100");
        game("next");
        QCOMPARE(Clerk(game.game()).hear("").record->entry.outcome, "destroyed");
    }

    void warnsAScriptOfEachDefault() {
        for (const auto& [line, count] : {std::pair{"roll-all", 2},
                                          {"next --roll", 2},
                                          {"do morale 2nd-virginia", 1},
                                          {"do morale 2nd-virginia aid=0", 0}}) {
            const CliGame game("manassas", Opened::Once);
            oweTwoTests(game);
            QCOMPARE(warningsIn(game(line)), count);
        }
        QCOMPARE(warningsIn(cli("calc simon-1987 morale")), 0);
    }

    void asksForTheSupportsOfABreakthrough() {
        const CliGame game("manassas", Opened::Once);
        game("next --skip");
        game("next --skip");
        game("do melee 13th-new-york 2nd-virginia wave=69th-new-york --dice 1");
        game("skip morale");
        game("do breakthrough 69th-new-york 4th-virginia 3");
        Clerk clerk(game.game());
        QCOMPARE(askedBy(game, clerk.rollAll({})), "melee: attacker_supports defender_supports");
        QCOMPARE(warningsIn(game("do melee attacker_supports=none defender_supports=5th-virginia")), 0);
    }

    void asksAboutTheCreekBeforeTheVerdict() {
        const CliGame game("brices-cross-roads", Opened::Once);
        game("next --skip");
        Clerk clerk(game.game());
        QCOMPARE(askedBy(game, clerk.hear("end")), "driven-back: west");
        QVERIFY(!game.game().state().clock.ended);
        QCOMPARE(game.game().state().due.size(), 1U);
        QVERIFY(Game(game.path).state() == game.game().state());
        clerk.hear("driven-back west=yes");
        VERIFY_HAS(game("show"), "ended=yes result=confederate-tactical");
        clerk.undo();
        clerk.undo();
        QCOMPARE(game.due("brigade-entry").size(), 2);
    }

    void letsAScriptAnswerBeforeTheEnd() {
        const CliGame game("brices-cross-roads", Opened::Once);
        const auto assumed = game("end");
        VERIFY_HAS(assumed, "outcome=union-tactical");
        QCOMPARE(warningsIn(assumed), 1);
        game("undo");
        game("do driven-back");
        const auto answered = game("end");
        VERIFY_HAS(answered, "outcome=confederate-tactical");
        QCOMPARE(warningsIn(answered), 0);
        // An older answer may be out of date, but it is what is assumed.
        game("undo");
        game("next --skip");
        const auto stale = game("end");
        VERIFY_HAS(stale, "outcome=confederate-tactical");
        QCOMPARE(warningsIn(stale), 1);
    }

    void asksWhichEdgeAUnionUnitLeavesBy() {
        const CliGame game("brices-cross-roads hidden_movement=no", Opened::Once);
        game("next --skip");
        Clerk clerk(game.game());
        QCOMPARE(askedBy(game, clerk.hear("x waring-1")), "leave-table: east");
        QVERIFY(clerk.hear("x lyon-1").record);
        game("do leave-table waring-1 east=no");
        VERIFY_HAS(game.fields("union"), "broke_through=no");
        game("do leave-table waring-2 east=yes");
        VERIFY_HAS(game("end"), "outcome=union-strategic");
    }

    void asksWhoHoldsTheGroundAfterTheLastTurn() {
        const CliGame game("manassas turns=4", Opened::Once);
        reachTheLastTurn(game);
        game("do capture chinn-house union");
        const auto assumed = game("next --turn");
        VERIFY_HAS(assumed, "outcome=draw");
        QCOMPARE(warningsIn(assumed), 4);
        game("undo");
        Clerk clerk(game.game());
        QCOMPARE(askedBy(game, clerk.hear("next --turn", true)),
                 "ground-held: chinn_house farm_ford lewis_ford balls_ford");
        game("do ground-held lewis_ford=yes");
        VERIFY_HAS(game("show"), "ended=yes result=union-victory turn=4");
    }

    void needsASecondKeyToSkipASidesPhase() {
        const CliGame game("manassas", Opened::Once);
        game("next --skip");
        const auto before = game.game().state();
        const auto skipping = obstacleTo(game, "next --turn");
        QVERIFY(skipping && game.game().state() == before);
        VERIFY_CONTAINS(QString(skipping->what()), "Confederate actions");
        Clerk(game.game()).act(skipping->wayOut);
        QCOMPARE(game.game().state().clock.turn, 2);
        for (const auto* line : {"next", "next", "next --turn"}) {
            QVERIFY(!obstacleTo(game, line));
        }
        QCOMPARE(game.game().state().clock.turn, 3);
    }

    void skippingWhatIsDueDoesNotAlsoSkipAPhase() {
        const CliGame game("manassas", Opened::Once);
        oweTwoTests(game);
        const auto owing = obstacleTo(game, "next --turn");
        QVERIFY(owing);
        QVERIFY_THROWS_EXCEPTION(Obstacle, Clerk(game.game()).act(owing->wayOut));
    }

    void needsASecondKeyToEndTheGame() {
        const CliGame game("manassas turns=4", Opened::Once);
        reachTheLastTurn(game);
        for (int phase = 1; phase < 5; ++phase) {
            QVERIFY(!obstacleTo(game, "next"));
        }
        QVERIFY(obstacleTo(game, "next"));
    }

    void takesOverrunGuns() {
        const CliGame game("manassas", Opened::Once);
        game("next --skip");
        game("set imboden-battery sections=3");
        game("do melee 13th-new-york imboden-battery --dice 100");
        VERIFY_HAS(game.fields("imboden-battery"), "presence=on-table sections=2");
        game("undo");
        VERIFY_HAS(game("do melee 13th-new-york imboden-battery --dice 1"), "outcome=attacker-wins");
        VERIFY_HAS(game.fields("imboden-battery"), "presence=removed sections=0");
        QCOMPARE(game.due("morale"), QStringList());
    }

    void countsTheWeakestVolley() {
        VERIFY_HAS(cli("calc simon-1987 fire range=10 firer.arm=cavalry firer.stands=1 volleys=1 "
                       "target.in_cover=yes")["values"],
                   "impact_points=1");
    }
};

BREVET_TEST(QuestionsTest)

} // namespace brevet::tests

#include "questions_test.moc"
