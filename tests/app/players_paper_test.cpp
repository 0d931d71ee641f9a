#include "app/game/game.h"
#include "app/library/overlay_store.h"
#include "app/report/paper/pages.h"
#include "app/table/agenda.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// What a player reads has this battle's facts, agrees with play, and keeps the other side's choices.
class PlayersPaperTest : public QObject {
    Q_OBJECT

    static QString words(const CliGame& game, const QString& line) { return game.text(line).simplified(); }
    static QStringList comingUp(const QString& setUp) {
        const CliGame game(setUp + " --seed 1", Opened::Once);
        const Speech speech("en");
        QStringList lines;
        for (const auto& [time, what] : forthcomingOf(game.game().draft())) {
            lines << QString::fromStdString(time) + ' ' + speech.text(what);
        }
        return lines;
    }

private Q_SLOTS:
    void cleanup() { QFile::remove(overlayPath("johnny-reb")); }

    void aChoiceIsOnlyOnItsOwnSidesBriefing_data() {
        QTest::addColumn<QString>("scenario");
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("own");
        QTest::addColumn<QString>("other");
        QTest::newRow("flank march") << "brices-cross-roads" << "bell_flank=yes" << "confederate" << "union";
        QTest::newRow("its guns") << "brices-cross-roads" << "flank_gun=parrott" << "confederate" << "union";
        QTest::newRow("its hour") << "manassas" << "flank_turn=4" << "union" << "confederate";
    }
    void aChoiceIsOnlyOnItsOwnSidesBriefing() {
        QFETCH(QString, scenario);
        QFETCH(QString, choice);
        QFETCH(QString, own);
        QFETCH(QString, other);
        const CliGame usual(scenario + " --seed 1");
        const CliGame chosen(scenario + ' ' + choice + " --seed 1");
        QVERIFY(words(chosen, "print briefing --for " + own) != words(usual, "print briefing --for " + own));
        QCOMPARE(words(chosen, "print briefing --for " + other), words(usual, "print briefing --for " + other));
        QCOMPARE(words(chosen, "print playsheet"), words(usual, "print playsheet"));
    }

    void whatIsAnnouncedOrSeenIsToldToBothSides() {
        // The source has the Union player announce it at the start.
        VERIFY_CONTAINS(words(CliGame("brices-cross-roads force_march=yes"), "print briefing --for confederate"),
                        "force marches (announced to both sides): yes");
        const CliGame game("manassas --seed 1");
        game.skipTo("10:00");
        VERIFY_CONTAINS(words(game, "log --for confederate"), "at Sudley Church");
        VERIFY_CONTAINS(words(game, "show --for confederate"), "2nd New Hampshire");
    }

    void aPlaysheetHasOnlyItsOwnBattlesRows() {
        const auto brices = words(CliGame("brices-cross-roads"), "print playsheet");
        for (const auto* part : {"edan", "mbankment", "siege", "boat howitzers"}) {
            VERIFY_LACKS(brices, part);
        }
        // Shotguns are on no roster, and the Parrotts are yet to arrive.
        for (const auto* part : {"Shotguns 1.5\"", "10-pdr Parrott rifles", "mountain howitzers", "Heavy fence 5"}) {
            VERIFY_CONTAINS(brices, part);
        }
        const auto newbern = words(CliGame("newbern"), "print playsheet");
        for (const auto* part : {"24-pdr siege guns", "Redan 4 -2 2", "counts as skirmishers"}) {
            VERIFY_CONTAINS(newbern, part);
        }
        VERIFY_LACKS(newbern, "Blackjack");
        VERIFY_LACKS(newbern, "Repeating carbines");
    }

    void redansArePrintedEditedAndPlayedAsMediumWorks_data() {
        QTest::addColumn<QString>("row");
        for (const auto* row : {"medium-works", "redan", "embankment"}) {
            QTest::newRow(row) << row;
        }
    }
    void redansArePrintedEditedAndPlayedAsMediumWorks() {
        QFETCH(QString, row);
        cli("charts johnny-reb set cover_effect " + row + " melee 5");
        VERIFY_CONTAINS(runCli("charts johnny-reb show cover_effect").out, "Redan (as Medium works)");
        const CliGame game("newbern --seed 1");
        for (const auto* line : {"print playsheet", "print reference"}) {
            for (const QString cover : {"Medium works", "Redan", "Railroad embankment"}) {
                VERIFY_CONTAINS(words(game, line), cover + " 4† -2† 5✓");
            }
        }
        const auto column = [](const QString& cover) {
            return cli("calc newbern melee defender.cover=" + cover).value("values")["defender_column"].toInt();
        };
        QCOMPARE(column("medium-works") - column("open"), 5);
    }

    void aLongTableDoesNotLeaveItsFirstRowBehind() {
        paper::Table roster{.caption = "Roster", .columns = {{}}};
        for (int row = 0; row < 30; ++row) {
            roster.rows.push_back({{QString("row%1").arg(row)}});
        }
        for (std::size_t lines = 20; lines < 70; ++lines) {
            paper::Handout handout{.title = "Title"};
            handout.blocks.assign(lines, paper::Text{"Words"});
            handout.add(roster);
            for (const auto& page : paper::layOut({handout}, QPageSize(QPageSize::A4)).pages) {
                QCOMPARE(std::ranges::count(page, QString("row0"), &paper::Mark::words),
                         std::ranges::count(page, QString("row3"), &paper::Mark::words));
            }
        }
    }

    void comingUpTellsRollsFromEventsAndLeavesOutBookkeeping() {
        QCOMPARE(comingUp("brices-cross-roads force_march=yes bell_flank=yes"),
                 QStringList({"11:00 Roll: Infantry arrival (Union)", "11:45 Bell's arrival (Bell's Brigade)",
                              "12:00 Roll: Inebriation check (Brig. Gen. Samuel Sturgis, Col. William McMillen)",
                              "12:15 Roll: Flank arrival (Bell 4)"}));
        VERIFY_CONTAINS(comingUp("new-market-heights").join('|'), "06:00 Roll: Arrival (Benning's Brigade)");
        VERIFY_LACKS(comingUp("new-market-heights expanded=yes").join('|'), "Roll: Arrival");
        QCOMPARE(comingUp("newbern").filter("08:15"), QStringList{"08:15 The fog has gone."});
        VERIFY_CONTAINS(comingUp("manassas").join('|'), "Flank march (Hunter's Division)");
    }
};

BREVET_TEST(PlayersPaperTest)

} // namespace brevet::tests

#include "players_paper_test.moc"
