#include "app/game/recovery.h"
#include "app/store/backups.h"
#include "app/text/speech.h"
#include "tests/support/app/skirmish.h"

#include <QDir>
#include <QProcess>
#include <QSignalSpy>

namespace brevet::tests {

class BackupsTest : public QObject {
    Q_OBJECT

    static void playTurns(Game& game, int turns) {
        for (int turn = 0; turn < turns; ++turn) {
            enter(game, "next --turn");
        }
        game.finishBackups();
    }

    static QList<int> turnsBackedUp(const QString& path) {
        QList<int> turns;
        for (const auto& backup : backupsOf(path)) {
            turns << verifyGame(backup).turn;
        }
        return turns;
    }

    /// With the same scenario and seed, so that nothing but its id tells it from the first.
    static void startAnother(const Skirmish& skirmish) {
        cli("new " + quoted(skirmish.path) + ' ' + quoted(skirmish.scenario) + " --seed 1");
    }

private Q_SLOTS:
    void eachTurnIsBackedUpAndFiveAreKept() {
        const Skirmish skirmish;
        const auto usersOwn = Backups::folderOf(skirmish.path) + "/0000-keep-this.brevet";
        writeFile(usersOwn, "mine");
        playTurns(*skirmish.open(), 8);
        QCOMPARE(turnsBackedUp(skirmish.path), QList({8, 7, 6, 5, 4}));
        QCOMPARE(readFile(usersOwn), "mine");
    }

    void theCommandLineFinishesItsBackup() {
        const Skirmish skirmish;
        QCOMPARE(QProcess::execute(BREVET_CLI, {"next", skirmish.path, "--turn"}), 0);
        QCOMPARE(backupsOf(skirmish.path).size(), 1);
    }

    void aFailedBackupWarnsUntilOneSucceeds() {
        const Skirmish skirmish;
        writeFile(Backups::folderOf(skirmish.path), "a file in the folder's place");
        const auto printed = skirmish.run("next --turn");
        QCOMPARE(printed.status, 0);
        VERIFY_CONTAINS(printed.err, "backup of turn 1 failed");

        const auto game = skirmish.open();
        const QSignalSpy warned(game.get(), &Game::troubleChanged);
        playTurns(*game, 1);
        QTRY_COMPARE(warned.count(), 1);
        enter(*game, "note play goes on");
        VERIFY_CONTAINS(Speech().text(game->trouble()), "backup of turn 2 failed");
        QFile::remove(Backups::folderOf(skirmish.path));
        playTurns(*game, 1);
        QTRY_COMPARE(warned.count(), 2);
        QVERIFY(game->trouble().empty());
    }

    void aRenamedGameKeepsItsBackupsFromItsNamesake() {
        const Skirmish skirmish;
        playTurns(*skirmish.open(), 3);
        const auto renamed = skirmish.folder.filePath("old.brevet");
        QVERIFY(QFile::rename(skirmish.path, renamed));
        startAnother(skirmish);
        playTurns(*skirmish.open(), 7);
        QCOMPARE(turnsBackedUp(skirmish.path), QList({7, 6, 5, 4, 3}));
        QCOMPARE(turnsBackedUp(renamed), QList({3, 2, 1}));
        QVERIFY(QFile::resize(renamed, QFileInfo(renamed).size() / 2));
        VERIFY_CONTAINS(cliRefusal("verify " + quoted(renamed)), "(Skirmish, turn 3, 4 entries)");
    }

    void aRuinedGameIsNotOfferedItsNamesakesBackup() {
        const Skirmish skirmish;
        playTurns(*skirmish.open(), 3);
        QVERIFY(QFile::remove(skirmish.path));
        startAnother(skirmish);
        for (const auto size : {10000, 5000, 0}) {
            QVERIFY(QFile::resize(skirmish.path, size));
            QCOMPARE(turnsBackedUp(skirmish.path), QList({0}));
        }
    }

    void aCopyInPlayKeepsItsBackupsToItself() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        playTurns(*game, 1);
        game->saveAs(skirmish.folder.filePath("what-if.brevet"));
        playTurns(*game, 1);
        QCOMPARE(turnsBackedUp(skirmish.path), QList({1}));
        QCOMPARE(turnsBackedUp(game->path()), QList({2, 1}));
    }

    void playingOnFromAnEarlierCopyRemovesNoLaterBackup() {
        const Skirmish skirmish;
        const auto earlier = readFile(skirmish.path);
        enter(*skirmish.open(), "note only in the backup");
        playTurns(*skirmish.open(), 1);
        writeFile(skirmish.path, earlier);
        playTurns(*skirmish.open(), 7);
        QCOMPARE(turnsBackedUp(skirmish.path), QList({7, 6, 5, 4, 3, 1}));
        QCOMPARE(notesIn(Game(backupsOf(skirmish.path).back())), QStringList("only in the backup"));
    }

    void damageInPlayIsNotBackedUpAndCostsNoBackup_data() {
        QTest::addColumn<QString>("sql");
        for (const auto* sql : {"UPDATE books SET text = text || ' '", "UPDATE entries SET turn = 9 WHERE number = 2",
                                "UPDATE details SET detail = substr(detail, 1, 20) WHERE number = 2",
                                "DELETE FROM details WHERE number = 2"}) {
            QTest::newRow(sql) << sql;
        }
    }

    void damageInPlayIsNotBackedUpAndCostsNoBackup() {
        QFETCH(QString, sql);
        const Skirmish skirmish;
        const auto game = skirmish.open();
        playTurns(*game, 5);
        tamperWith(skirmish.path, sql);
        playTurns(*game, 1);
        VERIFY_CONTAINS(Speech().text(game->trouble()), "backup of turn 6 failed. " + skirmish.path + " is damaged");
        QCOMPARE(turnsBackedUp(skirmish.path), QList({5, 4, 3, 2, 1}));
        QCOMPARE(QDir(Backups::folderOf(skirmish.path)).entryList(QDir::Files | QDir::Hidden).size(), 5);
    }
};

BREVET_TEST(BackupsTest)

} // namespace brevet::tests

#include "backups_test.moc"
