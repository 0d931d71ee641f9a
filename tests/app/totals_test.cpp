#include "app/game/dice_tally.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

/// Called totals on the command line.
class TotalsTest : public QObject {
    Q_OBJECT

    /// Costs the 5th USCT a figure, so that it owes a morale check.
    static QJsonObject volley(const CliGame& game) {
        game.skipTo("07:00");
        return game("do fire 4th-texas 5th-usct 2 --result loss=1 --overrule");
    }

private Q_SLOTS:
    void aTotalGivesWhatItsFacesGive() {
        for (int first = 1; first <= 6; ++first) {
            for (int second = first; second <= 6; ++second) {
                const auto called = cli(QStringLiteral("calc deadly-field morale --totals %1").arg(first + second));
                const auto thrown = cli(QStringLiteral("calc deadly-field morale --dice %1,%2").arg(first).arg(second));
                QCOMPARE(called["outcome"], thrown["outcome"]);
                QVERIFY(called["dice"].toArray().isEmpty());
                VERIFY_HAS(called["throws"][0], QStringLiteral("total=%1 typed=yes").arg(first + second));
            }
        }
    }

    void rollsTheThrowsThatAreLeftOpen() {
        const auto throws = cli("calc deadly-field impact --totals _,9").value("throws");
        VERIFY_HAS(throws[0], "typed=no");
        VERIFY_HAS(throws[1], "total=9 typed=yes");
    }

    void takesACountOfHitsForAPool() {
        VERIFY_HAS(cli("roll hits(4,6,5) --totals 3")["values"], "total=3");
        VERIFY_CONTAINS(cliRefusal("roll hits(4,6,5) --totals 5"), "0 to 4");
    }

    void refusesWhatATotalCannotBe() {
        VERIFY_CONTAINS(cliRefusal("calc deadly-field morale --totals 13"), "2 to 12");
        VERIFY_CONTAINS(cliRefusal("calc deadly-field morale --totals 7,7"), "Too many totals");
        VERIFY_CONTAINS(cliRefusal("roll 1d6-1d6 --totals 7"), "Give its faces");
        QCOMPARE(runCli("calc deadly-field morale --totals 7 --dice 3,4").status, 2);
    }

    void theBandsOfADueRollAreWhatItsTotalsGive() {
        const CliGame game("new-market-heights pickets=no", Opened::Once);
        const auto fire = volley(game);
        int next = 2;
        for (const QJsonValue band : fire["due"].toArray().last()[u"bands"].toArray()) {
            QCOMPARE(band["from"].toInt(), next);
            for (; next <= band["to"].toInt(); ++next) {
                QCOMPARE(game(QStringLiteral("do morale 5th-usct --totals %1").arg(next))["outcome"], band["outcome"]);
                game("undo");
            }
        }
        QCOMPARE(next, 13);
    }

    void aCalledTotalIsSavedLoggedTalliedAndCorrected() {
        const CliGame game("new-market-heights pickets=no");
        volley(game);
        const auto check = game("do morale 5th-usct --totals 11");
        const auto log = game("log")["entries"].toArray();
        VERIFY_HAS(log.last(), "called=yes");
        VERIFY_HAS(log[log.size() - 2], "called=no");
        VERIFY_CONTAINS(game.text("log"), "[called]");
        const auto mended = game(QStringLiteral("correct %1 --modifier +1:Smoke").arg(check["entry"].toInt()));
        VERIFY_HAS(mended["values"], "roll=11");
        const Game opened(game.path);
        const auto rows = DiceTally().rows(opened);
        const auto row = std::ranges::find(rows, "union", &DiceTally::Row::side);
        QVERIFY(row != rows.end() && row->count == 2 && row->sum == 11);
    }
};

BREVET_TEST(TotalsTest)

} // namespace brevet::tests

#include "totals_test.moc"
