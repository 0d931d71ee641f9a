#include "app/game/recovery.h"
#include "tests/support/app/skirmish.h"

#include <QJsonDocument>
#include <QRandomGenerator>

namespace brevet::tests {

class DamagedGameTest : public QObject {
    Q_OBJECT

    static void playTwoTurns(const Skirmish& skirmish) {
        QCOMPARE(skirmish.run("play", "next --turn\nnote one\nnext --turn\ndo volley\n").status, 0);
    }

    static void checkNamedAndUntouched(const Skirmish& skirmish, const QString& fault) {
        const auto contents = [&] { return QFile::exists(skirmish.path) ? readFile(skirmish.path) : "no file"; };
        const auto bytes = contents();
        for (const auto* line : {"verify", "show", "note hello"}) {
            const auto printed = skirmish.run(line);
            QCOMPARE(printed.status, 1);
            VERIFY_CONTAINS(printed.err, fault);
            VERIFY_CONTAINS(printed.err, "sound backup (Skirmish, turn 2, 4 entries)");
        }
        QCOMPARE(contents(), bytes);
    }

private Q_SLOTS:
    void aSoundGameVerifies() {
        const Skirmish skirmish;
        playTwoTurns(skirmish);
        const auto reply = cli("verify " + quoted(skirmish.path));
        VERIFY_HAS(reply, "sound=yes turn=2 entries=5");
        QCOMPARE(reply["backups"].toArray().size(), 2);
    }

    void truncated() {
        const Skirmish skirmish;
        playTwoTurns(skirmish);
        const auto whole = readFile(skirmish.path);
        for (const auto size : QList<qsizetype>{5, 99, 100, 4096, whole.size() - 4096, whole.size() - 1}) {
            writeFile(skirmish.path, whole.left(size));
            checkNamedAndUntouched(skirmish, "cut short");
        }
        writeFile(skirmish.path, "");
        checkNamedAndUntouched(skirmish, "it is empty");
    }

    void foreignOrMissing() {
        const Skirmish skirmish;
        playTwoTurns(skirmish);
        writeFile(skirmish.path, "Dear Tom, here is the game.");
        checkNamedAndUntouched(skirmish, "is not a Brevet game");
        QFile::remove(skirmish.path);
        checkNamedAndUntouched(skirmish, "There is no game file");
        QVERIFY(!QFile::exists(skirmish.path));
        tamperWith(skirmish.path, "CREATE TABLE recipes (name)");
        checkNamedAndUntouched(skirmish, "is not a Brevet game");
    }

    void altered_data() {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("fault");
        const QList<std::pair<const char*, const char*>> cases{
            {"PRAGMA user_version = 3", "newer Brevet (format 3)"},
            {"UPDATE entries SET turn = 9 WHERE number = 3", "entry 3 fails its checksum"},
            {"DELETE FROM entries WHERE number = 3", "entry 3 is missing"},
            {"DELETE FROM entries", "is damaged"},
            {"DELETE FROM game", "is damaged"},
            {"UPDATE books SET text = replace(text, '10d100', '11d100')", "is damaged"},
            {"UPDATE game SET seed = '2'", "is damaged"},
            {"DROP TABLE details", "tables have been altered"},
            {"ALTER TABLE entries RENAME TO old;\nCREATE VIEW entries AS SELECT * FROM old",
             "tables have been altered"},
            {"CREATE TRIGGER lose AFTER INSERT ON details BEGIN DELETE FROM entries; END", "tables have been altered"}};
        for (const auto& [sql, fault] : cases) {
            QTest::newRow(sql) << sql << fault;
        }
    }

    void altered() {
        QFETCH(QString, sql);
        QFETCH(QString, fault);
        const Skirmish skirmish;
        playTwoTurns(skirmish);
        tamperWith(skirmish.path, sql);
        checkNamedAndUntouched(skirmish, fault);
    }

    void aLostDoubledOrMovedRuleFileIsDamage_data() {
        QTest::addColumn<QString>("sql");
        for (
            const auto* sql :
            {"DELETE FROM books WHERE position = (SELECT max(position) FROM books)",
             "DELETE FROM books WHERE position = 2",
             "INSERT INTO books SELECT 1, max(position) + 1, layer, name, text, checksum FROM books",
             "UPDATE books SET position = -position WHERE position IN (2, 3);\nUPDATE books SET position = 5 + position WHERE position < 0",
             "UPDATE books SET name = 'texts/' || name WHERE position = 2",
             "UPDATE books SET layer = 'scenario' WHERE position = 2"}) {
            QTest::newRow(sql) << sql;
        }
    }

    void aLostDoubledOrMovedRuleFileIsDamage() {
        QFETCH(QString, sql);
        const CliGame game("manassas");
        tamperWith(game.path, sql);
        VERIFY_CONTAINS(game.refusal("show"), "is damaged: its copy of the rules");
    }

    void lostChartsAreDamageEvenIfTheyWereUndone() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        game->takeUp(game->book());
        game->undo();
        tamperWith(skirmish.path, "DELETE FROM books WHERE revision = 2");
        VERIFY_CONTAINS(skirmish.run("show").err, "is damaged: its copy of the rules");
    }

    void verifyReadsTheWorkingToo() {
        const Skirmish skirmish;
        playTwoTurns(skirmish);
        const QByteArray valid = R"({"action":{"verb":"note","owed":"refuse"}})";
        const auto verifyWith = [&](const QByteArray& detail) {
            tamperWith(skirmish.path, "UPDATE details SET detail = x'" + detail.toHex() + "' WHERE number = 3");
            return skirmish.run("verify").err;
        };
        QCOMPARE(verifyWith(qCompress(valid)), "");
        VERIFY_CONTAINS(verifyWith(qCompress(valid).chopped(2)), "is damaged");
        const auto huge = qCompress(valid + QByteArray(17 << 20, ' '));
        VERIFY_CONTAINS(verifyWith(huge), "is damaged");
        VERIFY_CONTAINS(verifyWith(qCompress(valid).left(4) + huge.mid(4)), "is damaged");
    }

    void aFlippedBitIsFoundOrChangesNothing() {
        const Skirmish skirmish;
        playTwoTurns(skirmish);
        const auto whole = readFile(skirmish.path);
        const auto everything = [&] { return skirmish.run("play --json", "show\nlog --full\n").out; };
        const auto expected = everything();
        QRandomGenerator random(7);
        int found = 0;
        for (int flips = 0; flips < 150;) {
            const auto at = random.bounded(whole.size());
            // Most of a small file is unused zeros.
            if (whole[at] == 0) {
                continue;
            }
            ++flips;
            auto bytes = whole;
            bytes[at] = static_cast<char>(bytes[at] ^ (1 << random.bounded(8)));
            writeFile(skirmish.path, bytes);
            if (refusalOf([&] { verifyGame(skirmish.path); }) == "not refused") {
                QCOMPARE(everything(), expected);
            } else {
                ++found;
            }
            QCOMPARE(readFile(skirmish.path), bytes);
        }
        QVERIFY(found > 100);
    }

    void theOfferedCommandRecoversTheNewestSoundBackup() {
        const Skirmish skirmish;
        playTwoTurns(skirmish);
        writeFile(skirmish.path, "");
        writeFile(backupsOf(skirmish.path).front(), "also ruined");
        const auto offered = skirmish.run("show").err.section("brevet-cli ", 1);
        QCOMPARE(runCli(offered).status, 0);
        const auto recovered = quoted(skirmish.folder.filePath("game-recovered.brevet"));
        VERIFY_HAS(cli("verify " + recovered), "turn=1 entries=2");
        VERIFY_HAS(cli("do " + recovered + " volley"), "entry=3");
    }

    void playsOnAfterItsScenarioIsEditedOrDeleted() {
        const Skirmish skirmish;
        const auto diceOfVolley = [&] {
            return cli("do " + quoted(skirmish.path) + " volley")["dice"].toArray().size();
        };
        writeFile(skirmish.scenario, readFile(skirmish.scenario).replace("10d100", "1d6"));
        QCOMPARE(diceOfVolley(), 10);
        QVERIFY(QFile::remove(skirmish.scenario));
        QCOMPARE(diceOfVolley(), 10);
    }
};

BREVET_TEST(DamagedGameTest)

} // namespace brevet::tests

#include "damaged_game_test.moc"
