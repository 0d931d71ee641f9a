#include "app/store/game_file.h"
#include "tests/support/app/skirmish.h"

#include <QJsonDocument>

namespace brevet::tests {

/// Two games with one seed are twins: whatever is done to one without moving its dice, they roll alike.
class GameDiceTest : public QObject {
    Q_OBJECT

    static QJsonValue volleyOf(const QString& path) { return cli("do " + quoted(path) + " volley").value("dice"); }

private Q_SLOTS:
    void eachNewGameHasItsOwnSeed() {
        const Skirmish skirmish;
        std::set<std::uint64_t> highHalves;
        std::set<std::uint64_t> lowHalves;
        for (int game = 0; game < 4; ++game) {
            const auto path = skirmish.path + QString::number(game);
            cli("new " + quoted(path) + ' ' + quoted(skirmish.scenario));
            const auto seed = GameFile(path).seed();
            highHalves.insert(seed >> 32U);
            lowHalves.insert(seed & 0xFFFFFFFFU);
        }
        QCOMPARE(highHalves.size(), 4U);
        QCOMPARE(lowHalves.size(), 4U);
    }

    void nothingButACommitMovesOrRevealsTheStream() {
        const Skirmish quiet;
        const Skirmish busy;
        QCOMPARE(volleyOf(busy.path), volleyOf(quiet.path));
        const auto bytes = readFile(busy.path);
        for (const auto* line : {"do volley --odds", "correct 2 --preview", "show", "due", "log", "verify"}) {
            QCOMPARE(busy.run(line).status, 0);
        }
        // This is refused only after its dice have been drawn.
        QCOMPARE(busy.run("do volley --dice _,_,_,_,_,_,_,_,_,_,5").status, 1);
        QCOMPARE(readFile(busy.path), bytes);

        const auto asides = "roll 10d100\ncalc " + quoted(busy.scenario) + " volley\ndo volley\n";
        const auto replies = busy.run("play --json", asides).out.split('\n');
        const auto diceIn = [&](int line) {
            return QJsonDocument::fromJson(replies[line].toUtf8()).object().value("dice");
        };
        const auto next = volleyOf(quiet.path);
        QCOMPARE(next.toArray().size(), 10);
        QVERIFY(diceIn(0).isArray() && diceIn(0) != next);
        QVERIFY(diceIn(1).isArray() && diceIn(1) != next);
        QCOMPARE(diceIn(2), next);
    }

    void undoNeverRewindsTheStream() {
        const Skirmish twin;
        const Skirmish undone;
        const auto first = volleyOf(undone.path);
        QCOMPARE(undone.run("undo").status, 0);
        QCOMPARE(volleyOf(twin.path), first);
        const auto second = volleyOf(undone.path);
        QVERIFY(second != first);
        QCOMPARE(volleyOf(twin.path), second);
    }

    void aCopyKeepsItsPlaceInTheStream() {
        const Skirmish skirmish;
        volleyOf(skirmish.path);
        skirmish.open()->saveAs(skirmish.path + "2");
        QCOMPARE(volleyOf(skirmish.path + "2"), volleyOf(skirmish.path));
    }
};

BREVET_TEST(GameDiceTest)

} // namespace brevet::tests

#include "game_dice_test.moc"
