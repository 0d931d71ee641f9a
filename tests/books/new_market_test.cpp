#include "tests/support/app/cli.h"

namespace brevet::tests {

class NewMarketTest : public QObject {
    Q_OBJECT

    /// The id of the first picket that stands for the unit, or of the first dummy.
    static QString picketOf(const CliGame& game, const QString& unit = {}) {
        for (const QJsonValue each : game("show").value("subjects").toArray()) {
            if (each["kind"] == "marker" && each["fields"]["stands_for"].toString() == unit) {
                return each["id"].toString();
            }
        }
        return {};
    }

    static int mmpOf(const CliGame& game, const QString& call) {
        return game("do " + call + " --odds")["values"].toObject()["mmp"].toObject().keys().value(0).toInt();
    }

private Q_SLOTS:
    void listsBothArmies() {
        // Each regiment's figures and quality, in the printed order.
        const QMap<QString, QString> printed{
            {"holman-brigade", "6v8v8t"},     {"draper-brigade", "6v8v8t"},    {"duncan-brigade", "6v6v8t"},
            {"pond-brigade", "4e6v6v6v"},     {"abbot-brigade", "4e6v6v6v8t"}, {"plaisted-brigade", "4e6v6v6v"},
            {"birney-brigade", "6v6v6v6v8t"}, {"daggett-brigade", "4e6v6v6t"}, {"pennypacker-brigade", "6v6v6v6v8t"},
            {"bell-brigade", "4e4e6v6v8t"},   {"texas-brigade", "4e4e6e6e"},   {"gary-brigade", "6e6v6v"},
            {"benning-brigade", "4e4v6v6v"},  {"richmond-battalions", "4t4t"}, {"hardaway-battalion", "2v2e2v2v"}};
        const CliGame game("new-market-heights expanded=yes");
        QMap<QString, QString> listed;
        for (const QJsonValue each : game("show").value("subjects").toArray()) {
            const auto fields = each["fields"];
            if (each["kind"] == "unit") {
                listed[each["parent"].toString()] +=
                    QString::number(fields["figures"].toInt() + fields["sections"].toInt()) +
                    fields["quality"].toString().front();
            }
        }
        QCOMPARE(listed, printed);
        VERIFY_HAS(game("do form \"85th Philadelphia\" column"), "house=no");
    }

    void countsNothingInSetUpAsAReaction() {
        const CliGame game("new-market-heights pickets=no");
        for (const QString unit : {"5th-usct", "4th-texas"}) {
            game("do form " + unit + " column");
            VERIFY_HAS(game.fields(unit), "formation=column reacted=no actions=0");
        }
    }

    void asksForTheHeightsBeforeTheVerdict() {
        const CliGame game("new-market-heights pickets=no");
        game.untilTime("05:00");
        game("do capture height-1 union");
        QCOMPARE(game("end")["warnings"].toArray().size(), 1);
        VERIFY_HAS(game("show"), "result=confederate-victory");
        game("undo");
        game("do heights-held held=height-2,height-3");
        VERIFY_HAS(game.fields("height-1"), "holder=confederate");
        game("end");
        VERIFY_HAS(game("show"), "result=union-victory");
    }

    void takesNoCountForAHeight() {
        const CliGame game("new-market-heights pickets=no");
        game.untilTime("05:00");
        VERIFY_CONTAINS(game.refusal("do heights-held held=2"), "Height 2 and no other");
        game("do capture height-1 union");
        game("do capture height-2 union");
        VERIFY_CONTAINS(game.refusal("do heights-held held=2"), "not how many");
        VERIFY_CONTAINS(game.text("do heights-held held=2,3"), "recorded as holding: Height 1.");
        game("do heights-held held=2 --overrule");
        VERIFY_HAS(game.fields("height-3"), "holder=confederate");
    }

    void liftsTheFog() {
        for (const auto& [scale, printed] :
             {std::pair{"10mm", "6 6 12 12 -"}, {"15mm", "12 12 18 18 -"}, {"25mm", "18 18 24 24 -"}}) {
            QStringList limits;
            for (const auto* time : {"05:00", "05:30", "06:00", "06:30", "07:00"}) {
                const auto sight =
                    cli(QString("calc new-market-heights sight 99 --scale %1 --time %2").arg(scale, time));
                limits << (sight["outcome"] == "seen" ? "-" : QString::number(sight["values"]["limit"].toInt()));
            }
            QCOMPARE(limits.join(' '), printed);
        }
        VERIFY_HAS(cli("calc new-market-heights sight 99 option.elevation_table=yes --time 07:00")["values"],
                   "limit=24");
        const QString guns = "calc new-market-heights fire firer.arm=artillery range=15 --time ";
        VERIFY_HAS(cli(guns + "05:00")["values"], "dice=1");
        VERIFY_HAS(cli(guns + "07:00")["values"], "dice=2");
    }

    void statesTheDepthOfTheAbatis() {
        for (const auto& [scale, depth] : {std::pair{"10mm", "2\" deep"}, {"15mm", "3\" deep"}, {"25mm", "4\" deep"}}) {
            VERIFY_CONTAINS(CliGame(QString("new-market-heights --scale ") + scale).text("log"), depth);
        }
    }

    void rollsForBatteriesAndBenning() {
        const CliGame game("new-market-heights");
        game("do battery-availability powhatan --dice 3");
        VERIFY_CONTAINS(game("do battery-availability salem --dice 2")["summary"].toString(), "20 numbered pickets");
        VERIFY_HAS(game.fields("powhatan"), "presence=absent");
        VERIFY_HAS(game.fields("salem"), "presence=on-table hidden=yes");
        QCOMPARE(game.untilDue("arrival"), "06:00");
        VERIFY_HAS(game.fields("25th-virginia-reserve-battalion"), "presence=on-table");
        VERIFY_HAS(game("do arrival --dice 3"), "outcome=delayed");
        QCOMPARE(game.untilDue("arrival"), "06:30");
        game("do arrival --dice 2");
        VERIFY_HAS(game.fields("2nd-georgia"), "presence=on-table");
    }

    void keepsBirneyUntilTerryIsFree() {
        const CliGame game("new-market-heights");
        QCOMPARE(game.untilDue("release"), "05:00");
        QCOMPARE(game.due("release"), (QStringList{"abbot-brigade", "plaisted-brigade", "pond-brigade"}));
        game("roll-all --dice 3,1,2");
        QVERIFY(game.due("release").isEmpty());
        VERIFY_HAS(game.fields("39th-illinois"), "presence=held");
        QCOMPARE(game.untilDue("release"), "05:30");
        game("do release pond-brigade --dice 2");
        VERIFY_HAS(game("do release birney-brigade --dice 2"), "outcome=held");
        QCOMPARE(game.untilDue("release"), "06:00");
        game("do release birney-brigade --dice 1");
        VERIFY_HAS(game.fields("7th-usct"), "presence=on-table");
    }

    void sendsOneRegimentOfSkirmishersAtFirst() {
        const CliGame game("new-market-heights");
        game("set draper-brigade formation=skirmish");
        game.untilTime("05:00");
        const auto warnings = [&](const QString& line) { return game(line)["warnings"].toArray().size(); };
        QCOMPARE(warnings("do move 5th-usct"), 0);
        QCOMPARE(warnings("do move 5th-usct"), 0);
        QCOMPARE(warnings("do move 36th-usct"), 1);
        QCOMPARE(warnings("do move 4th-usct"), 1);
        const auto charge = game.text("do charge 6th-usct 4th-texas 12 --dice 1,1");
        VERIFY_CONTAINS(charge, "! 6th USCT must stay");
        QCOMPARE(charge.count("Charge: 6th USCT"), 1);
        game.untilTime("05:30");
        QCOMPARE(warnings("do move duncan-brigade"), 0);
    }

    void costsNothingToClimb() {
        VERIFY_HAS(cli("calc new-market-heights move terrain=light-woods climb=2")["values"], "counts_as=light-woods");
    }

    void revealsPicketsByFireOrContact() {
        const CliGame game("new-market-heights");
        game.untilTime("05:00");
        VERIFY_HAS(game("do move 1st-texas ends_in=heavy-works")["values"], "distance=3");
        const auto firing = picketOf(game, "4th-texas");
        VERIFY_CONTAINS(game("do fire 4th-texas 5th-usct 5")["summary"].toString(),
                        "Place 4th Texas on the table. Remove Picket");
        VERIFY_HAS(game.fields(firing), "presence=removed");
        VERIFY_HAS(game("do spot-picket " + picketOf(game, "5th-texas")), "outcome=real");
        VERIFY_HAS(game.fields("5th-texas"), "hidden=no");
        const auto dummy = picketOf(game);
        VERIFY_HAS(game("do spot-picket " + dummy), "outcome=dummy");
        VERIFY_CONTAINS(game.refusal("do spot-picket " + dummy), "removed");
    }

    void throwsTheSameDiceAtARealPicketAndADummy() {
        const CliGame game("new-market-heights");
        game.untilTime("05:00");
        game("set 4th-texas cover=open");
        for (const auto& picket : {picketOf(game, "4th-texas"), picketOf(game)}) {
            QCOMPARE(game("do fire-at-picket 5th-usct " + picket + " 4 --dice 6,6")["dice"].toArray().size(), 2);
            VERIFY_CONTAINS(game.refusal("do fire-at-picket 5th-usct " + picket + " 3"), "Spot it first");
            VERIFY_HAS(game.fields(picket), "presence=on-table");
        }
        VERIFY_HAS(game.fields("4th-texas"), "hidden=yes figures=5");
    }

    void penalisesEachLostHeightWhileItIsHeld() {
        const CliGame game("new-market-heights");
        const QString texans = "morale 4th-texas unit.cover=open";
        QCOMPARE(mmpOf(game, texans), 3);
        for (const QString objective : {"height-1", "height-2", "front-battery"}) {
            game("do capture " + objective);
        }
        QCOMPARE(mmpOf(game, texans), 7);
        QCOMPARE(mmpOf(game, "morale 5th-usct"), 4);
        VERIFY_CONTAINS(game("do capture height-2")["reminders"].toArray().first().toString(), "adds 2");
        QCOMPARE(mmpOf(game, texans), 5);
    }

    void givesButlerTwoOnlyForRallyingUsct() {
        const CliGame game("new-market-heights");
        VERIFY_CONTAINS(game.text("do attach butler 5th-usct"), "Four Mile Creek");
        // A shaken veteran starts from 5.
        QCOMPARE(mmpOf(game, "rally 5th-usct unit.morale=shaken"), 3);
        QCOMPARE(mmpOf(game, "morale 5th-usct unit.morale=shaken"), 4);
        game("do attach butler 62nd-ohio");
        QCOMPARE(mmpOf(game, "rally 62nd-ohio unit.morale=shaken"), 4);
    }

    void judgesFireOverFriends() {
        for (const auto& [inputs, outcome] : {std::pair{"levels=1", "masked"},
                                              {"levels=2", "allowed"},
                                              {"levels=1 revetment clearance=1.5", "allowed"},
                                              {"levels=1 revetment clearance=1", "masked"},
                                              {"levels=0 revetment clearance=5", "masked"},
                                              {"levels=1 revetment clearance=5 canister", "masked"}}) {
            VERIFY_HAS(cli(QString("calc new-market-heights overhead-fire ") + inputs), QString("outcome=") + outcome);
        }
    }

    void keepsGunsInTheirRevetmentsAndGaryOnFoot() {
        const CliGame game("new-market-heights pickets=no");
        VERIFY_CONTAINS(game.text("do fire rockbridge 5th-usct 9"), "45 degrees");
        game("do revetment rockbridge pull_out");
        VERIFY_HAS(game.fields("rockbridge"), "formation=limbered cover=open");
        VERIFY_CONTAINS(game.refusal("do form hampton mounted"), "fights on foot");
        VERIFY_CONTAINS(game.refusal("do form 4th-texas mounted"), "does not suit");
    }

    void needsTwoHeightsAfterSevenTurns() {
        const CliGame game("new-market-heights");
        game("set height-1 holder=union");
        game("set front-battery holder=union");
        const auto hasResult = [](const QJsonObject& state) { return state["ended"].toBool(); };
        VERIFY_HAS(game.until(hasResult), "result=confederate-victory turn=7 time=08:00");
        game("undo");
        game("set height-3 holder=union");
        VERIFY_HAS(game.until(hasResult), "result=union-victory turn=7");
    }

    void playsTheExpandedGame() {
        const CliGame game("new-market-heights expanded=yes");
        QVERIFY(game.due("battery-availability").isEmpty());
        // Seven regiments, four batteries and two battalions, each with a dummy.
        VERIFY_CONTAINS(game.text("log"), "26 numbered pickets");
        VERIFY_HAS(game.fields("2nd-virginia-reserve-battalion"), "presence=on-table cover=heavy-works");
        game.untilTime("05:00");
        VERIFY_HAS(game.fields("13th-indiana"), "presence=waiting");
        game.untilTime("05:30");
        VERIFY_HAS(game.fields("13th-indiana"), "presence=on-table");
        game.untilTime("06:00");
        game("next --skip");
        VERIFY_HAS(game.fields("2nd-georgia"), "presence=on-table");
        game("set height-1 holder=union");
        game("set height-2 holder=union");
        VERIFY_HAS(game.until([](const QJsonObject& state) { return state["ended"].toBool(); }),
                   "result=confederate-victory turn=9 time=09:00");
        game("undo");
        game("set height-4 holder=union");
        VERIFY_HAS(game("end"), "outcome=union-victory");
    }
};

BREVET_TEST(NewMarketTest)

} // namespace brevet::tests

#include "new_market_test.moc"
