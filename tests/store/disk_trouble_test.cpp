#include "app/game/recovery.h"
#include "app/text/speech.h"
#include "tests/support/app/skirmish.h"

#include <QProcess>
#include <QSignalSpy>

#ifdef Q_OS_UNIX
#include <csignal>
#include <sys/resource.h>
#endif

namespace brevet::tests {

class DiskTroubleTest : public QObject {
    Q_OBJECT

    /// The game refuses an action, warns, and then plays on in another file with all that it had.
    static void checkRefusedThenSaved(Game& game, const QString& cause,
                                      const std::function<void()>& beforeSaving = {}) {
        const auto notes = notesIn(game);
        const int count = game.history().count();
        const QSignalSpy warned(&game, &Game::troubleChanged);
        VERIFY_CONTAINS(refusalOf([&] { enter(game, "note " + QString(9000, 'x')); }), cause);
        QCOMPARE(game.history().count(), count);
        game.refresh();
        VERIFY_CONTAINS(Speech().text(game.trouble()), cause);
        QCOMPARE(warned.count(), 1);
        if (beforeSaving) {
            beforeSaving();
        }
        const QTemporaryDir elsewhere;
        game.saveAs(elsewhere.filePath("saved.brevet"));
        enter(game, "note after");
        game.finishBackups();
        QCOMPARE(Speech().text(game.trouble()), "");
        QCOMPARE(warned.count(), 2);
        QCOMPARE(notesIn(Game(elsewhere.filePath("saved.brevet"))), notes + QStringList("after"));
    }

private Q_SLOTS:
    void noExportReplacesAGameOrAScenario_data() {
        QTest::addColumn<QString>("command");
        QTest::newRow("charts") << "charts deadly-field export ";
        QTest::newRow("roster") << "roster newbern --for union -o ";
        QTest::newRow("pack") << "pack newbern ";
    }

    void noExportReplacesAGameOrAScenario() {
        QFETCH(QString, command);
        const QTemporaryDir folder;
        const auto game = '"' + folder.filePath("game.toml") + '"';
        const auto scenario = '"' + folder.filePath("scenario.toml") + '"';
        runCli("new " + game + " newbern");
        runCli("pack newbern " + scenario);
        QCOMPARE(runCli(command + game).status, 1);
        QCOMPARE(runCli("verify " + game).status, 0);
        QCOMPARE(runCli(command + scenario).status, 1);
        QCOMPARE(runCli("check " + scenario).status, 0);
    }

#ifdef Q_OS_UNIX
    void fullDisk() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        rlimit usual{};
        getrlimit(RLIMIT_FSIZE, &usual);
        const auto handler = std::signal(SIGXFSZ, SIG_IGN);
        const auto makeRoom = [&] { setrlimit(RLIMIT_FSIZE, &usual); };
        const auto restore = qScopeGuard([&] {
            makeRoom();
            std::signal(SIGXFSZ, handler);
        });
        enter(*game, "note before");
        const rlimit full{1024, usual.rlim_max};
        setrlimit(RLIMIT_FSIZE, &full);
        const auto copy = skirmish.folder.filePath("copy.brevet");
        const auto copying = refusalOf([&] { game->saveAs(copy); });
        checkRefusedThenSaved(*game, "cannot be written", makeRoom);
        makeRoom();
        VERIFY_CONTAINS(copying, copy + " cannot be written");
        QCOMPARE(QDir(skirmish.folder.path()).entryList(QDir::Files | QDir::Hidden), QStringList("game.brevet"));
        QCOMPARE(verifyGame(skirmish.path).entries, 2);
    }

    void diskThatFillsInTheMiddleOfACommit() {
        const Skirmish skirmish;
        const auto room = static_cast<rlim_t>(QFileInfo(skirmish.path).size()) + 6000;
        QProcess player;
        player.setChildProcessModifier([room] {
            const rlimit full{room, room};
            std::signal(SIGXFSZ, SIG_IGN);
            setrlimit(RLIMIT_FSIZE, &full);
        });
        player.start(BREVET_CLI, {"play", skirmish.path, "--json"});
        player.write(QByteArray("do volley\n").repeated(60));
        player.closeWriteChannel();
        QVERIFY(player.waitForFinished());
        const auto replies = player.readAllStandardOutput();
        const auto refused = replies.count("cannot be written");
        QVERIFY(refused > 0 && refused < 60);
        QCOMPARE(player.exitCode(), 1);
        QCOMPARE(verifyGame(skirmish.path).entries, 1 + 60 - refused);
    }

    void removedFile() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        enter(*game, "note before");
        QVERIFY(QDir(skirmish.folder.path()).removeRecursively());
        checkRefusedThenSaved(*game, "moved or deleted");
    }

    void removedFileIsSavedUnderItsOldName() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        enter(*game, "note before");
        QVERIFY(QFile::remove(skirmish.path));
        game->saveAs(skirmish.path);
        enter(*game, "note after");
        QCOMPARE(notesIn(*skirmish.open()), QStringList({"before", "after"}));
    }

    void fileSwappedForAnotherGame() {
        const Skirmish skirmish;
        const Skirmish other;
        const auto game = skirmish.open();
        enter(*game, "set a1 figures=1 --note ours");
        enter(*other.open(), "set a1 figures=2 --note theirs");
        QVERIFY(QFile::remove(skirmish.path) && QFile::copy(other.path, skirmish.path));
        checkRefusedThenSaved(*game, "replaced by another file");
        QCOMPARE(readFile(skirmish.path), readFile(other.path));
    }

    void fileThatComesBackPlaysOn() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        const auto bytes = readFile(skirmish.path);
        QVERIFY(QFile::remove(skirmish.path));
        game->refresh();
        VERIFY_CONTAINS(Speech().text(game->trouble()), "moved or deleted");
        writeFile(skirmish.path, bytes);
        game->refresh();
        QVERIFY(game->trouble().empty());
        enter(*game, "note after");
        QCOMPARE(notesIn(*skirmish.open()), QStringList("after"));
    }
#endif

    void fileOverwrittenWithAnEarlierCopy() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        const auto earlier = readFile(skirmish.path);
        enter(*game, "note before");
        // Some file systems keep times in ticks of several milliseconds.
        QTest::qSleep(30);
        writeFile(skirmish.path, earlier);
        VERIFY_CONTAINS(refusalOf([&] { enter(*game, "note after"); }), "replaced by another file");
        VERIFY_CONTAINS(refusalOf([&] { game->saveAs(skirmish.path + "2"); }), "replaced by another file");
        QVERIFY(!QFile::exists(skirmish.path + "2"));
        QCOMPARE(readFile(skirmish.path), earlier);
    }

    void readOnlyFile() {
        const Skirmish skirmish;
        enter(*skirmish.open(), "note before");
        // Permissions do not bind root. SQLite also opens a file read-only if its write version is unknown.
        auto bytes = readFile(skirmish.path);
        bytes[18] = 3;
        writeFile(skirmish.path, bytes);
        checkRefusedThenSaved(*skirmish.open(), "read-only");

        const auto copy = skirmish.folder.filePath("copy.brevet");
        const auto printed = skirmish.run("play", "note lost\ndue\nsave-as " + quoted(copy) + "\nnote kept\n");
        VERIFY_CONTAINS(printed.err, "saved elsewhere");
        QCOMPARE(notesIn(Game(copy)), QStringList({"before", "kept"}));
        QCOMPARE(readFile(skirmish.path), bytes);
    }

    void savingElsewhereNeverOverwrites() {
        const Skirmish skirmish;
        const auto before = readFile(skirmish.scenario);
        VERIFY_CONTAINS(skirmish.run("save-as " + quoted(skirmish.scenario)).err, "already exists");
        QCOMPARE(readFile(skirmish.scenario), before);
    }

    void aLongGameIsCopiedWhole() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        const Record note{
            .entry = {.action = {act::Note{}, "again"}, .changes = changesBetween(game->state(), game->state())}};
        game->commit([&](DiceStream) { return std::vector(450, note); });
        game->saveAs(skirmish.path + "2");
        QCOMPARE(verifyGame(skirmish.path + "2").entries, 451);
    }

    void aGameNeedsAFileName() {
        const Skirmish skirmish;
        VERIFY_CONTAINS(skirmish.run(R"(save-as "")").err, "needs a name");
        VERIFY_CONTAINS(skirmish.run("save-as " + quoted(skirmish.folder.filePath("new/"))).err, "needs a name");
        VERIFY_CONTAINS(skirmish.run("save-as " + quoted(skirmish.path + QString(300, 'x'))).err, "too long");
    }

    void aGameSwitchedToWalIsOneFileAgainAfterAnAction() {
        const Skirmish skirmish;
        tamperWith(skirmish.path, "PRAGMA journal_mode = WAL");
        const auto game = skirmish.open();
        for (const auto* note : {"one", "two"}) {
            enter(*game, QString("note ") + note);
            const auto copy = skirmish.path + note;
            QVERIFY(QFile::copy(skirmish.path, copy));
            QCOMPARE(notesIn(Game(copy)), notesIn(*game));
            tamperWith(skirmish.path, "PRAGMA journal_mode = WAL");
        }
    }

    void anyNameOfAFileIsRead() {
        const Skirmish skirmish;
        const auto path = skirmish.folder.filePath("Łódź 100%25 #1 &mode=rw.brevet");
        skirmish.open()->saveAs(path);
        QCOMPARE(verifyGame(path).entries, 1);
        QCOMPARE(backupsOf(path).size(), 1);
    }
};

BREVET_TEST(DiskTroubleTest)

} // namespace brevet::tests

#include "disk_trouble_test.moc"
