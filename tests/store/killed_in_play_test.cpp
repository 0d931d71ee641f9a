#include "app/game/recovery.h"
#include "app/store/backups.h"
#include "app/store/file_layout.h"
#include "tests/support/app/skirmish.h"

#include <QDeadlineTimer>
#include <QJsonDocument>
#include <QProcess>
#include <QRandomGenerator>
#include <QThread>

#ifdef Q_OS_LINUX
#include <fcntl.h>
#endif

namespace brevet::tests {

/// Real brevet-cli programs on one file.
class KilledInPlayTest : public QObject {
    Q_OBJECT

    static void startPlaying(QProcess& player, const QString& path, const QStringList& lines) {
        player.start(BREVET_CLI, {"play", path, "--json"});
        QVERIFY(player.waitForStarted());
        player.write((lines.join('\n') + '\n').toUtf8());
        player.closeWriteChannel();
    }

    /// A line that the kill cut off acknowledges nothing.
    static QList<QJsonObject> repliesOf(QProcess& player) {
        QList<QJsonObject> replies;
        while (player.canReadLine()) {
            replies << QJsonDocument::fromJson(player.readLine()).object();
        }
        return replies;
    }

    /// The line that is to become this entry. It changes two fields, so that half an action would show.
    static QString lineForEntry(int number) {
        return (number % 4 == 0 ? QString("next --turn") : QString("set a1 figures=%1 tally=%1 --note %1").arg(number));
    }

    static void checkWhole(const Skirmish& skirmish, int acknowledged, int& count) {
        count = verifyGame(skirmish.path).entries;
        QVERIFY2(count == acknowledged || count == acknowledged + 1,
                 qPrintable(QString("%1 entries, %2 acknowledged").arg(count).arg(acknowledged)));
        const auto shown = QJsonDocument::fromJson(skirmish.run("show --json").out.toUtf8());
        QCOMPARE(shown["turn"].toInt(), count / 4);
        for (const QJsonValue subject : shown["subjects"].toArray()) {
            if (subject["id"] == "a1") {
                VERIFY_HAS(subject["fields"], QString("figures=%1 tally=%1").arg(count % 4 == 0 ? count - 1 : count));
            }
        }
    }

private Q_SLOTS:
    void keepsEveryAcknowledgedActionAndNoHalfOfOne() {
        const int asked = qEnvironmentVariableIntValue("BREVET_KILLS");
        const int kills = asked > 0 ? asked : 200;
        constexpr int killsOfOneGame = 5;
        QRandomGenerator random(7);
        int midCommit = 0;
        for (int done = 0; done < kills;) {
            const Skirmish skirmish;
            int count = 1;
            for (int round = 0; round < killsOfOneGame && done < kills; ++round, ++done) {
                QStringList lines;
                for (int number = count + 1; number <= count + 200; ++number) {
                    lines << lineForEntry(number);
                }
                QProcess player;
                startPlaying(player, skirmish.path, lines);
                QVERIFY(player.waitForReadyRead());
                QThread::usleep(random.bounded(12000));
                // Where the disk is quick and the processor slow, few random moments fall inside a commit.
                for (const QDeadlineTimer patience(200);
                     round == 0 && !patience.hasExpired() && !QFile::exists(skirmish.path + "-journal");) {
                }
                player.kill();
                player.waitForFinished();
                midCommit += QFile::exists(skirmish.path + "-journal") ? 1 : 0;
                for (const auto& reply : repliesOf(player)) {
                    QCOMPARE(reply["entry"].toInt(), ++count);
                }
                checkWhole(skirmish, count, count);
                if (QTest::currentTestFailed()) {
                    return;
                }
            }
            for (const auto& backup : Backups::filesOf(skirmish.path)) {
                QCOMPARE(refusalOf([&] { verifyGame(backup); }), "not refused");
            }
        }
        qInfo("%d of %d kills fell inside a commit", midCommit, kills);
        QVERIFY(midCommit > 0);
    }

    void theDraftOfAKilledCopyIsClearedAway() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        const Record note{.entry = {.action = {act::Note{}}, .changes = changesBetween(game->state(), game->state())}};
        game->commit([&](DiceStream) { return std::vector(1000, note); });
        const auto hidden = [&] { return QDir(skirmish.folder.path()).entryList({".*"}, QDir::Files | QDir::Hidden); };
        for (int attempt = 0; attempt < 50 && hidden().isEmpty(); ++attempt) {
            QProcess copier;
            copier.start(BREVET_CLI, {"save-as", skirmish.path, skirmish.path + QString::number(attempt)});
            while (hidden().size() < 2 && copier.state() != QProcess::NotRunning) {
                copier.waitForFinished(1);
            }
            // A lock that is still empty names no owner, and has to age before it counts as abandoned.
            QThread::usleep(500);
            copier.kill();
            copier.waitForFinished();
        }
        QVERIFY(!hidden().isEmpty());
        writeFile(skirmish.folder.filePath(".brevet-sunday"), "the user's own");
        QCOMPARE(skirmish.run("save-as " + quoted(skirmish.path + "-again")).status, 0);
        QCOMPARE(hidden(), QStringList(".brevet-sunday"));
    }

    void aDraftInUseIsLeftAlone() {
        const Skirmish skirmish;
        makeGameFile(skirmish.path + "-slow", [&](Database& draft) {
            QCOMPARE(QProcess::execute(BREVET_CLI, {"save-as", skirmish.path, skirmish.path + "-quick"}), 0);
            QVERIFY(QFile::exists(draft.path()));
        });
    }

#ifdef Q_OS_LINUX
    void noOtherUseOfTheFileDropsItsLocks_data() {
        QTest::addColumn<QString>("line");
        for (const auto* line : {"show GAME", "verify GAME", "roster GAME", "import GAME", "check GAME",
                                 "pack newbern GAME", "roster newbern --for union -o GAME", "log GAME -o GAME"}) {
            QTest::newRow(line) << line;
        }
    }

    void noOtherUseOfTheFileDropsItsLocks() {
        QFETCH(QString, line);
        const Skirmish skirmish;
        QFile probe(skirmish.path);
        QVERIFY(probe.open(QIODevice::ReadWrite));
        const auto isLocked = [&] {
            // Asked in this way, the kernel counts this program's own locks too.
            struct flock wanted{.l_type = F_WRLCK};
            return fcntl(probe.handle(), F_OFD_GETLK, &wanted) == 0 && wanted.l_type != F_UNLCK;
        };
        QVERIFY(!isLocked());
        Database writer(skirmish.path);
        writer.inTransaction([&] {
            QVERIFY(runCli(line.replace("GAME", quoted(skirmish.path))).status < 2);
            QVERIFY(isLocked());
        });
    }
#endif

    void twoProgramsLoseNoEntry() {
        const Skirmish skirmish;
        std::array<QProcess, 2> players;
        std::array<QStringList, 2> notes;
        for (std::size_t who = 0; who < players.size(); ++who) {
            for (int index = 0; index < 100; ++index) {
                notes[who] << QString("%1-%2").arg(who).arg(index);
            }
            startPlaying(players[who], skirmish.path,
                         QStringList(notes[who]).replaceInStrings(QRegularExpression("^"), "note "));
            players[who].waitForBytesWritten();
        }
        QStringList acknowledged;
        for (std::size_t who = 0; who < players.size(); ++who) {
            QVERIFY(players[who].waitForFinished());
            const auto replies = repliesOf(players[who]);
            QCOMPARE(replies.size(), notes[who].size());
            for (int index = 0; index < replies.size(); ++index) {
                if (replies[index].contains("error")) {
                    VERIFY_CONTAINS(replies[index]["error"].toString(), "in use");
                } else {
                    acknowledged << notes[who][index];
                }
            }
        }
        auto recorded = notesIn(*skirmish.open());
        recorded.sort();
        acknowledged.sort();
        QCOMPARE(recorded, acknowledged);
        QVERIFY(recorded.size() >= 100);
    }

    void eachProgramBuildsOnTheOthersEntries() {
        const Skirmish skirmish;
        const auto one = skirmish.open();
        const auto other = skirmish.open();
        enter(*one, "note first");
        QCOMPARE(enter(*other, "note second").number, 3);
        one->refresh();
        QCOMPARE(notesIn(*one), QStringList({"first", "second"}));
        QVERIFY(one->trouble().empty());
    }

    void anOvertakenActionIsResolvedAgain() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        int attempts = 0;
        const auto records = game->commit([&](DiceStream) {
            if (++attempts == 1) {
                enter(*skirmish.open(), "note theirs");
            }
            return std::vector{Record{
                .entry = {.action = {act::Note{}, "ours"}, .changes = changesBetween(game->state(), game->state())}}};
        });
        QCOMPARE(records.front().number, 3);
        QCOMPARE(notesIn(*game), QStringList({"theirs", "ours"}));
    }

    void aLockedGameIsSaidToBeInUse() {
        const Skirmish skirmish;
        const auto game = skirmish.open();
        Database other(skirmish.path);
        other.inTransaction([&] { VERIFY_CONTAINS(refusalOf([&] { enter(*game, "note early"); }), "in use"); });
        enter(*game, "note later");
        QCOMPARE(notesIn(*game), QStringList("later"));
    }
};

BREVET_TEST(KilledInPlayTest)

} // namespace brevet::tests

#include "killed_in_play_test.moc"
