#include "app/library/library.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// The rule set alone: in the calculator, and in a game with no scenario rules.
class JohnnyRebTest : public QObject {
    Q_OBJECT

    static QJsonObject calc(const QString& line) { return cli("calc johnny-reb " + line); }
    static QJsonValue values(const QString& line) { return calc(line).value("values"); }

    /// Two small armies, in the first fire phase of the first turn.
    [[nodiscard]] std::unique_ptr<CliGame> pickUpGame() const {
        auto game = std::make_unique<CliGame>(quoted(scenario_.path()), Opened::Once);
        for (int phase = 0; phase < 3; ++phase) {
            (*game)("next");
        }
        return game;
    }

    [[nodiscard]] std::vector<std::vector<Number>> chartOf(const std::string& id) const {
        const auto& chart = *std::ranges::find(book_->charts, id, &Chart::id);
        std::vector<std::vector<Number>> rows(chart.rows.headings.size());
        for (std::size_t row = 0; row < rows.size(); ++row) {
            for (std::size_t column = 0; column < chart.columns.headings.size(); ++column) {
                rows[row].push_back(chart.at(row, column).value.number());
            }
        }
        return rows;
    }

    [[nodiscard]] bool risesDownward(const std::string& id) const {
        const auto rows = chartOf(id);
        return std::ranges::adjacent_find(rows, [](const auto& upper, const auto& lower) {
                   return !std::ranges::equal(upper, lower, std::less_equal<>());
               }) == rows.end();
    }

    [[nodiscard]] bool risesAcross(const std::string& id) const {
        return std::ranges::all_of(chartOf(id), [](const auto& row) { return std::ranges::is_sorted(row); });
    }

    [[nodiscard]] bool fallsAcross(const std::string& id) const {
        return std::ranges::all_of(chartOf(id),
                                   [](const auto& row) { return std::ranges::is_sorted(row, std::greater<>()); });
    }

    QTemporaryDir scenario_;
    BookPtr book_;

private Q_SLOTS:
    void initTestCase() {
        book_ = openBook("johnny-reb");
        writeFile(scenario_.filePath("scenario.toml"), R"(format = 1
            scenario = { id = "pick-up", name = "Pick-up", rules = "johnny-reb", start = "09:00" }
            side = [{ id = "blue", name = "Blue" }, { id = "grey", name = "Grey" }]
            leader = [{ name = "Ames", side = "blue" }, { name = "Pelham", side = "grey", guns_only = true, worth = 1 }]
            unit = [{ name = "B1", side = "blue" }, { name = "B2", side = "blue" }, { name = "B3", side = "blue" },
                    { name = "G1", side = "grey" }, { name = "G2", side = "grey", figures = 2 },
                    { name = "Guns", side = "grey", arm = "artillery", sections = 3 }])");
    }

    void moreMenShorterRangeOrABetterRollNeverDoesWorse() {
        for (const auto* id :
             {"combat_column", "combat_results", "base_morale", "losses_in_morale", "officer_hit_on"}) {
            QVERIFY2(risesDownward(id), id);
        }
        QVERIFY(risesAcross("combat_results"));
        QVERIFY(risesAcross("reach"));
        QVERIFY(fallsAcross("fire_factor"));
        QVERIFY(fallsAcross("move_rate"));
    }

    void picksAColumnAndShiftsIt() {
        VERIFY_HAS(values("fire range=3"), "band=close fire_points=30 column=9");
        VERIFY_HAS(values("fire range=6 --dice 3,4"), "band=normal fire_points=20 column=7 hits=2 loss=2");
        VERIFY_HAS(values("fire range=15"), "band=long fire_points=10 column=5");
        VERIFY_HAS(values("fire range=6 firer.quality=elite flank=yes target.formation=column"), "column=12");
        VERIFY_HAS(values("fire range=6 moving=yes firer.morale=shaken target.formation=skirmish"), "column=1");
        VERIFY_HAS(values("fire range=6 others.1.figures=10 others_range=3"), "fire_points=35 column=10");
        VERIFY_HAS(calc("fire range=6"), "house=yes");
        VERIFY_CONTAINS(cliRefusal("calc johnny-reb fire range=15.5"), "out of range");
        VERIFY_CONTAINS(cliRefusal("calc johnny-reb fire range=1 shotguns=yes"), "no shotguns");
    }

    void coverGivesSavingRolls() {
        const QString volley = "fire range=6 target.cover=heavy-fence ";
        VERIFY_HAS(values(volley + "--dice 6,6,4,5,6,1"), "hits=4 saved=2 loss=2");
        VERIFY_HAS(values(volley + "from_behind=yes --dice 6,6"), "hits=4 saved=0 loss=4");
        // In column 1 a 9 or better is one hit (10 throws of 36), which the fence saves one time in three.
        VERIFY_HAS(calc(volley + "firer.firing=2 --odds")["outcomes"], "hit=5/27");
    }

    void lostStandsWorsenMorale() {
        VERIFY_HAS(calc("morale --odds")["outcomes"], "passes=5/6 shaken=1/6");
        VERIFY_HAS(values("morale unit.stands=4"), "morale_point=5");
        VERIFY_HAS(values("morale unit.figures=12 unit.full_strength=20 unit.leader_benefit=2"), "morale_point=5");
        VERIFY_HAS(calc("morale unit.stands=3 --dice 2,2"), "outcome=shaken");
        VERIFY_HAS(calc("morale unit.stands=3 --dice 1,2"), "outcome=routs");
        VERIFY_HAS(calc("morale unit.stands=1 flank=yes --dice 6,6"), "outcome=passes");
        VERIFY_HAS(calc("morale unit.cover=heavy-works --dice 1,1"), "outcome=shaken");
        VERIFY_HAS(calc("morale unit.morale=routed --dice 1,3"), "outcome=breaks");
    }

    void ralliesOneLevelAtATime() {
        VERIFY_CONTAINS(calc("rally unit.morale=routed --dice 3,3")["summary"].toString(), "Shaken");
        VERIFY_HAS(calc("rally unit.morale=shaken --dice 2,3"), "outcome=fails");
        VERIFY_HAS(calc("rally unit.morale=routed --dice 2,3"), "outcome=runs-on");
        VERIFY_HAS(calc("rally unit.morale=routed unit.stands=3 --dice 2,2"), "outcome=breaks");
        VERIFY_HAS(calc("rally unit.morale=shaken unit.stands=1 --dice 5,5"), "outcome=breaks");
    }

    void hitsAnOfficerOnFiveOrSixAtCloseRange() {
        VERIFY_HAS(calc("officer-casualty band=close --dice 5"), "outcome=hit house=no");
        VERIFY_HAS(calc("officer-casualty band=close --dice 4"), "outcome=unhurt house=no");
        VERIFY_HAS(calc("officer-casualty band=normal --odds")["outcomes"], "hit=1/6");
        VERIFY_HAS(calc("officer-casualty band=long --dice 6"), "outcome=unhurt house=yes");
    }

    void givesTheMeleeToTheSideWithMoreHits() {
        const auto even = calc("melee --dice 3,4,3,4");
        VERIFY_HAS(even["values"], "attacker_column=8 defender_column=7 defender_loss=3 attacker_loss=2 margin=1");
        VERIFY_HAS(even, "outcome=attacker-wins");
        VERIFY_HAS(calc("melee defender.cover=medium-works --dice 3,4,3,4"), "outcome=defender-wins");
        VERIFY_HAS(calc("melee defender.cover=stone-wall --dice 3,4,3,4"), "outcome=tie");
        VERIFY_HAS(values("melee attacker_supports.1.figures=20 flank=yes"), "attacker_points=30 defender_column=4");
        VERIFY_CONTAINS(calc("melee defender.arm=artillery --dice 1,2,1,1")["summary"].toString(), "overrun");
    }

    void fireIsSimultaneousAndMoraleWaitsForTheEndOfThePhase() {
        const auto table = pickUpGame();
        const auto& game = *table;
        game("do fire b1 g1 6 --dice 6,6");
        VERIFY_HAS(game.fields("g1"), "figures=16 stands=4");
        VERIFY_HAS(game("do fire g1 b1 6 --dice 1,1")["values"], "fire_points=20");
        game("do fire b2 g2 6 --dice 6,6");
        VERIFY_HAS(game("do fire g2 b2 6 --dice 1,1")["values"], "fire_points=2");
        QVERIFY(game.due("morale").isEmpty());
        game("next");
        QCOMPARE(game.due("morale"), QStringList{"g1"});
        game("do morale g1 --dice 2,3");
        game("next");
        VERIFY_HAS(game.fields("g2"), "presence=removed");
        VERIFY_HAS(game("do fire g1 b1 6 --odds").value("values")["fire_points"], "16=1");
        game.skipTo("09:15");
        game("next");
        QCOMPARE(game.due("rally"), QStringList{"g1"});
    }

    void takesAChargeThroughToTheMelee() {
        const auto table = pickUpGame();
        const auto& game = *table;
        game("do attach ames b1");
        VERIFY_HAS(game("do charge b2 g1 9 --dice 1,1"), "outcome=falls-short");
        VERIFY_HAS(game("do charge b1 g1 8 --dice 1,1"), "outcome=reaches");
        QVERIFY(game("do charge-home b1 --odds").value("outcomes")["stalls"].isString());
        VERIFY_HAS(game("do charge-home b1 --dice 1,1,6,6,6,6"), "outcome=goes-in");
        VERIFY_HAS(game("do melee b1 --dice 6,6,1,1")["values"], "attacker_column=9 margin=5");
        VERIFY_HAS(game.fields("g1"), "figures=14 morale=routed");
        VERIFY_HAS(game.fields("b1"), "figures=18 formation=disorder");
        QCOMPARE(game.due("officer-casualty"), QStringList{"ames"});
    }

    void countsCriticalPointsInAnyGame() {
        const auto table = pickUpGame();
        const auto& game = *table;
        VERIFY_HAS(game.fields("grey"), "points=8 points_lost=0");
        game("set guns sections=2");
        game("do leave-table g2");
        VERIFY_HAS(game.fields("grey"), "points=8 points_lost=1");
        game("set g1 morale=routed");
        game("do leave-table g1");
        VERIFY_CONTAINS(game.text("show"), "Grey: 3 of 8 critical points lost (halts at 3, retreats at 5)");
        VERIFY_CONTAINS(game.text("show"), "May not advance or attack: Grey");
        game("set guns presence=removed");
        VERIFY_CONTAINS(game("next")["summary"].toString(), "must retreat");
    }

    void keepsFiguresAndStandsInStep() {
        const auto table = pickUpGame();
        const auto& game = *table;
        game("set b1 figures=13");
        VERIFY_HAS(game.fields("b1"), "stands=4");
        game("set b1 stands=2");
        VERIFY_HAS(game.fields("b1"), "figures=8");
        game("set b2 figures=25");
        game("set b2 figures=20");
        VERIFY_HAS(game.fields("b2"), "stands=4");
    }

    void splittingAUnitLosesNothing() {
        const auto table = pickUpGame();
        const auto& game = *table;
        game("split guns sections=1");
        VERIFY_HAS(game.fields("grey"), "points=8 points_lost=0");
        game("set b1 figures=16");
        game("split b1 figures=4 name=Flankers");
        VERIFY_HAS(game.fields("b1"), "figures=12 full_strength=15 stands=4");
        VERIFY_HAS(game.fields("flankers"), "figures=4 full_strength=5 stands=4");
    }

    void anArtilleryOfficerHelpsOnlyGuns() {
        const auto table = pickUpGame();
        const auto& game = *table;
        game("do attach pelham g1");
        VERIFY_HAS(game.fields("g1"), "leader_benefit=0");
        game("do attach pelham guns");
        VERIFY_HAS(game.fields("guns"), "leader_benefit=1");
    }

    void ordersAreOptionalAndSecret() {
        const auto table = pickUpGame();
        const auto& game = *table;
        QVERIFY(game("do fire b1 g1 6")["warnings"].toArray().isEmpty());
        game("do order b2 disengage");
        QVERIFY(!game.text("log --for grey").contains("Disengage"));
        QVERIFY(!game.text("show --for grey --json").contains("disengage"));
        VERIFY_CONTAINS(game.text("do fire b2 g1 6"), "does not let it fire");
        VERIFY_HAS(game("do move b2")["values"], "distance=3");
    }

    void readsABareWordAsTheQuickInput() {
        const auto table = pickUpGame();
        VERIFY_HAS((*table)("do move b1 heavy-woods")["values"], "counts_as=rough distance=3");
        VERIFY_HAS(table->fields("b1"), "cover=heavy-woods");
    }
};

BREVET_TEST(JohnnyRebTest)

} // namespace brevet::tests

#include "johnny_reb_test.moc"
