#include "app/game/game_credits.h"
#include "app/report/printout.h"
#include "app/table/story.h"
#include "tests/support/app/skirmish.h"

#include <QDate>

namespace brevet::tests {

class AfterActionTest : public QObject {
    Q_OBJECT

    static void play(const CliGame& game, const QString& lines) {
        QCOMPARE(runCli(game.withPath("play"), lines).err, "");
    }
    static QString report(const CliGame& game, const QString& flags = {}) {
        return game.text("print report " + flags).simplified();
    }
    static QString html(const CliGame& game) {
        return paper::asHtml(documentOf(Game(game.path), {.printout = "report", .viewer = Viewer::umpire()}));
    }

    CliGame fought_{"new-market-heights pickets=no --seed 1"};

private Q_SLOTS:
    // The source gives 60 men to a figure of infantry and 30 to one of cavalry. A margin of 2 costs one figure.
    void initTestCase() {
        play(fought_, "next --skip\n"
                      "do impact 22nd-usct 4th-texas --result margin=2\n"
                      "do fire 1st-texas 6th-usct 3 --result loss=2\n"
                      "do morale 6th-usct --result outcome=routs\n"
                      "next --skip --turn\n"
                      "do fire 1st-usct 24th-virginia 3 --result loss=1\n"
                      "do fire 3rd-arkansas 4th-usct 3 --result loss=5\n"
                      "undo\n"
                      "do leader-casualty duncan --result outcome=killed\n"
                      "end\n");
    }

    void countsLossesInMen() {
        const auto text = report(fought_);
        VERIFY_CONTAINS(text, "Union Men lost 120 Leaders out of action");
        VERIFY_CONTAINS(text, "Confederate Men lost 90 ");
        VERIFY_CONTAINS(text, "4th Texas 60 300");
        VERIFY_CONTAINS(text, "Men lost: Union 120, Confederate 60. Hardest hit: 6th USCT.");
    }

    void namesTheFinestRegimentsAndWhy() {
        const auto text = report(fought_);
        VERIFY_CONTAINS(text, "Finest regiment 22nd USCT It cost the enemy 60 men, and lost none.");
        VERIFY_CONTAINS(text, "Finest regiment 1st Texas It cost the enemy 120 men, and lost none.");
    }

    void tellsOfChargesRoutsAndFallenLeadersInTheirTurns() {
        const auto story = report(fought_).section("How it went", 1).section("What it cost", 0, 0);
        const auto first = story.section("Turn 2", 0, 0);
        const auto second = story.section("Turn 2", 1);
        VERIFY_CONTAINS(first, "22nd USCT wins by 2");
        VERIFY_CONTAINS(first, "1st Texas hits 6th USCT. 6th USCT loses 120 men. 6th USCT routs.");
        VERIFY_CONTAINS(second, "Duncan is killed.");
        for (const auto* clutter : {"remove", "Skipped", "1st USCT hits", "3rd Arkansas", "active"}) {
            VERIFY_LACKS(story, clutter);
        }
    }

    void tellsOfStormedWorksAndOfAShakenRegiment() {
        const CliGame game("new-market-heights pickets=no --seed 1");
        play(game, "next --skip\n"
                   "do impact 22nd-usct 4th-texas --result margin=2\n"
                   "set 4th-texas morale=shaken formation=line\n"
                   "end\n");
        const auto text = report(game);
        VERIFY_CONTAINS(text, "22nd USCT storms the works.");
        VERIFY_CONTAINS(text, "4th Texas 60 300 Shaken");
    }

    // The 4th Texas has six figures of 60 men, and a margin of 6 costs it two.
    void tellsAChargeInOrderWithEachLossOnce() {
        const CliGame game("new-market-heights pickets=no --seed 1");
        play(game, "next --skip\n"
                   "do fire 4th-texas 22nd-usct 2 --result loss=1\n"
                   "do impact 22nd-usct 4th-texas --result margin=6\n"
                   "end\n");
        const auto text = report(game);
        VERIFY_CONTAINS(text, "and loses 2 figures. That is 120 men. 22nd USCT storms the works.");
        VERIFY_LACKS(text, "4th Texas hits");
        VERIFY_CONTAINS(text, "Finest regiment 22nd USCT It cost the enemy 120 men, and lost 60.");
        QCOMPARE(text.count("Finest"), 1);
    }

    void saysOnceWhatBefellThreeInARow() {
        const auto routs = [](const char* name) {
            return bookPhrase("{unit} routs.").with("unit", Message{.kind = Message::Kind::Name, .text = name});
        };
        const auto told = [](const std::vector<Message>& said) {
            return qt(render(sentences(withRunsShortened(said))));
        };
        QCOMPARE(told({routs("A"), routs("B")}), "A routs. B routs.");
        QCOMPARE(told({routs("A"), routs("B"), routs("C"), literal("Tea."), routs("D")}),
                 "A routs. The same goes for B and C. Tea. D routs.");
    }

    void setsTheSceneAndTellsASecretPlanOnlyToThoseWhoKnowIt() {
        const CliGame game("brices-cross-roads bell_flank=yes --seed 1");
        play(game, "next --skip\n");
        const auto text = report(game);
        VERIFY_CONTAINS(text, "10 June 1864. Forrest's troopers meet");
        VERIFY_CONTAINS(text, "Rules: Johnny Reb");
        VERIFY_LACKS(text, "The umpire calls the end");
        VERIFY_CONTAINS(text, "Planned in secret: Bell's mounted regiment rides round the flank.");
        const auto unions = report(game, "--for union");
        VERIFY_CONTAINS(unions, "10 June 1864.");
        VERIFY_LACKS(unions, "flank");
    }

    // These regiments have 20 figures of 20 men, and check their morale only as the phase ends.
    void tellsARoutWithItsVolleyAndAHeavyVolleyOnce() {
        const CliGame game("brices-cross-roads --seed 1");
        play(game, "next --skip\nnext --skip\nnext --skip\n"
                   "do fire waring-5 lyon-1 2 --result loss=4\n"
                   "do fire lyon-2 waring-4 2 --result loss=8\n"
                   "do fire lyon-3 waring-5 2 --result loss=7\n"
                   "do fire waring-1 lyon-2 2 --result loss=1\n"
                   "next\n"
                   "do morale lyon-1 --result outcome=routs\n"
                   "do morale waring-4 --totals 2\n");
        const auto text = report(game);
        VERIFY_CONTAINS(text, "Waring 5 hits Lyon 1. Lyon 1 routs.");
        VERIFY_CONTAINS(text, "Lyon 2 hits Waring 4. Waring 4 loses 160 men. Waring 4 routs.");
        QCOMPARE(text.count("Lyon 2 hits"), 1);
        VERIFY_CONTAINS(text, "Lyon 3 hits Waring 5. Waring 5 loses 140 men.");
        VERIFY_LACKS(text, "Waring 1 hits");
    }

    void aStoryKeepsAColonThatIsNotTheRules() {
        const auto routs = [](const char* name) { return bookPhrase("{unit} routs: move it.").with("unit", name); };
        QCOMPARE(storyText(routs("Ours"), {}), "Ours routs.");
        QCOMPARE(storyText(routs("A: B"), {}), "A: B routs: move it.");
        QCOMPARE(storyText(bookPhrase("Guns with it: {gun}.").with("gun", "None"), {}), "Guns with it: None.");
        QCOMPARE(storyText(literal("Tea break: ten minutes"), {}), "Tea break: ten minutes");
    }

    void drawsAChartOnlyIfItShowsSomething() {
        QCOMPARE(html(fought_).count("<svg"), 1);
        const CliGame quiet("new-market-heights pickets=no --seed 1");
        play(quiet, "next --skip\nset 1st-usct figures=5\nnext --skip --turn\n");
        QCOMPARE(html(quiet).count("<svg"), 0);
    }

    void aWebPageHasTheSidesColours() {
        const Game game(fought_.path);
        for (const auto& side : overviewOf(game.draft(), Viewer::umpire()).sides) {
            VERIFY_CONTAINS(html(fought_), QString("stroke=\"#%1\"").arg(side.colour, 6, 16, QChar('0')));
        }
    }

    void aBookThatGivesNoMenReportsItsOwnStrengths() {
        const Skirmish skirmish;
        QCOMPARE(skirmish.run("play", "next\nset a1 figures=4\nend\n").err, "");
        const auto text = skirmish.run("print report").out.simplified();
        VERIFY_CONTAINS(text, "Figures lost 2");
        VERIFY_LACKS(text, "Men");
    }

    void keepsWhoPlayedThroughUndoAndCopies() {
        const CliGame game("new-market-heights --seed 1");
        game("next --skip");
        VERIFY_HAS(game("players \"union=Ann  and <b>Tom</b>\" conf=Łukasz --umpire Eve --date 2026-1-31"),
                   "umpire=Eve date=2026-01-31");
        game("undo");
        game("next --skip");
        game("end");
        const auto copy = game.folder.filePath("copy.brevet");
        game("save-as " + quoted(copy));
        const auto text = runCli("print " + quoted(copy) + " report").out.simplified();
        for (const auto* part : {"January 31, 2026", "Umpired by Eve.", "Union Played by Ann and <b>Tom</b>",
                                 "Confederate Played by Łukasz"}) {
            VERIFY_CONTAINS(text, part);
        }
        VERIFY_LACKS(html(game), "<b>");
        QCOMPARE(runCli("verify " + quoted(copy)).status, 0);
        game("players union=");
        VERIFY_LACKS(report(game), "Ann");
        VERIFY_CONTAINS(game.refusal("players --date 3/4/2026"), "year, month and day");
        VERIFY_CONTAINS(game.refusal("players prussia=Otto"), "prussia");
        VERIFY_CONTAINS(game.refusal("players union=" + QString(201, 'x')), "200 letters");
    }

    void aGameIsDatedAsItEnds() {
        const auto before = QDate::currentDate();
        const CliGame game("new-market-heights --seed 1");
        game("next --skip");
        QVERIFY(creditsOf(Game(game.path)).played.isNull());
        game("end");
        const auto played = creditsOf(Game(game.path)).played;
        QVERIFY(played >= before && played <= QDate::currentDate());
    }

    void aViewInPlaceOfTheCreditsIsNotRun() {
        const CliGame game("new-market-heights --seed 1");
        tamperWith(game.path, "CREATE VIEW brevet_credits AS SELECT 'umpire' AS role, '' AS side, 'Stranger' AS value");
        game("next --skip");
        game("end");
        VERIFY_LACKS(report(game), "Stranger");
    }

    void theLogReadsAsTheGameStandsUnlessAskedForTheTrail() {
        const CliGame game("new-market-heights pickets=no --seed 1");
        play(game, "next --skip\n"
                   "do fire 1st-texas 6th-usct 3 --result loss=1\n"
                   "note in-between\n"
                   "do morale 6th-usct --dice 6,5\n"
                   "note taken-back\n"
                   "undo\n");
        const auto standing = game.text("log");
        VERIFY_LACKS(standing, "taken-back");
        VERIFY_CONTAINS(standing, "5    6th USCT passes");
        QVERIFY(standing.indexOf("6th USCT passes") < standing.indexOf("in-between"));
        const auto trail = game.text("log --trail");
        VERIFY_CONTAINS(trail, "taken-back [undone]");
        QVERIFY(trail.indexOf("6th USCT passes") > trail.indexOf("in-between"));
        VERIFY_HAS(game("log")["entries"].toArray().at(5), "summary=taken-back undone=yes");
        VERIFY_CONTAINS(paper::asPlainText(documentOf(Game(game.path), {.viewer = Viewer::umpire()})), "6, 5");
    }
};

BREVET_TEST(AfterActionTest)

} // namespace brevet::tests

#include "after_action_test.moc"
