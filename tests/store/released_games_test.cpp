#include "app/game/recovery.h"
#include "app/store/game_file.h"
#include "tests/support/app/skirmish.h"

#include <QDir>

#include <set>

namespace brevet::tests {

/// Games written by released versions. They are never regenerated.
class ReleasedGamesTest : public QObject {
    Q_OBJECT

    const QDir fixtures{BREVET_SOURCE_DIR "/tests/fixtures"};

    /// A copy, so that no test can change a fixture.
    QString copyInto(const QTemporaryDir& folder, const QString& name) const {
        auto path = folder.filePath(QFileInfo(name).fileName());
        writeFile(path, readFile(fixtures.filePath(name)));
        return path;
    }

    static int formatAt(const QString& path) { return Database(path).single("PRAGMA user_version").toInt(); }

private Q_SLOTS:
    void opensWholeAndPlaysOn_data() {
        QTest::addColumn<QString>("name");
        for (int format = 1; format <= GameFile::format; ++format) {
            const auto folder = QString("format-%1/").arg(format);
            const auto names = QDir(fixtures.filePath(folder)).entryList({"*.brevet"});
            QVERIFY2(!names.isEmpty(), qPrintable(folder));
            for (const auto& name : names) {
                QTest::newRow(qPrintable(folder + name)) << folder + name;
            }
        }
    }

    void opensWholeAndPlaysOn() {
        QFETCH(QString, name);
        const QTemporaryDir folder;
        const auto path = copyInto(folder, name);
        const auto before = verifyGame(path);
        const auto played = runCli("play " + quoted(path), "log --full\nundo\nredo\nnext --turn --skip\n");
        QCOMPARE(played.err, "");
        QCOMPARE(played.status, 0);
        QCOMPARE(Game(path).history().count(), before.entries + 3);
    }

    void formatOneChangesOnlyWithItsFirstNewRecord() {
        const QTemporaryDir folder;
        const auto path = copyInto(folder, "format-1/manassas.brevet");
        const auto log = runCli("log --full " + quoted(path)).out;
        QCOMPARE(runCli("play " + quoted(path), "verify\nshow\nset nobody stands=1\n").status, 1);
        QCOMPARE(readFile(path), readFile(fixtures.filePath("format-1/manassas.brevet")));

        cli("note " + quoted(path) + " later");
        QCOMPARE(formatAt(path), 2);
        QVERIFY(log.contains("13th New York") && runCli("log --full " + quoted(path)).out.startsWith(log.trimmed()));
        tamperWith(path, "DELETE FROM books WHERE position = (SELECT max(position) FROM books)");
        VERIFY_CONTAINS(cliRefusal("show " + quoted(path)), "is damaged");
    }

    void readOnlyFormatOneIsReadAndSavedElsewhere() {
        const QTemporaryDir folder;
        const auto path = copyInto(folder, "format-1/manassas.brevet");
        // Permissions do not bind root. SQLite also opens a file read-only if its write version is unknown.
        auto bytes = readFile(path);
        bytes[18] = 3;
        writeFile(path, bytes);
        const int entries = verifyGame(path).entries;
        const auto played =
            runCli("play " + quoted(path), "note lost\nsave-as " + quoted(path + "2") + "\nnote kept\n");
        VERIFY_CONTAINS(played.err, "read-only");
        QCOMPARE(verifyGame(path + "2").entries, entries + 1);
        QCOMPARE(formatAt(path + "2"), 2);
        QCOMPARE(readFile(path), bytes);
    }

    void aBackupInFormatOneIsFoundForItsGameAlone() {
        const QTemporaryDir folder;
        const auto path = copyInto(folder, "format-1/manassas.brevet");
        const auto own = path + ".backups/0001-turn-3.brevet";
        writeFile(own, readFile(path));
        writeFile(path + ".backups/0002-turn-3.brevet", readFile(fixtures.filePath("format-1/newbern.brevet")));
        QCOMPARE(backupsOf(path), QStringList(own));
        cli("next " + quoted(path) + " --turn --skip");
        QCOMPARE(backupsOf(path), QStringList({path + ".backups/0003-turn-4.brevet", own}));
    }

    void aGapInTheRuleFilesOfFormatOneIsDamage() {
        const QTemporaryDir folder;
        const auto path = copyInto(folder, "format-1/newbern.brevet");
        tamperWith(path, "DELETE FROM books WHERE name = 'points.toml'");
        VERIFY_CONTAINS(cliRefusal("show " + quoted(path)), "is damaged");
    }

    void noFlippedBitInTheIndexOfFormatOneChangesTheRules() {
        const QTemporaryDir folder;
        const auto path = copyInto(folder, "format-1/new-market-heights.brevet");
        const auto whole = readFile(path);
        const auto texts = GameFile(path).texts(1);
        // The index is the fourth page: its header and the places of its cells come first, and the cells last.
        constexpr int pageSize = 4096;
        int found = 0;
        for (int offset = 0; offset < pageSize; offset = offset == 48 ? pageSize - 128 : offset + 1) {
            auto bytes = whole;
            bytes[3 * pageSize + offset] = static_cast<char>(whole[3 * pageSize + offset] ^ (1 << (offset % 3)));
            writeFile(path, bytes);
            const auto refusal = refusalOf([&] { QVERIFY(GameFile(path).texts(1) == texts); });
            QVERIFY2(refusal == "not refused" || refusal.contains("is damaged"), qPrintable(refusal));
            found += refusal == "not refused" ? 0 : 1;
        }
        QVERIFY(found > 100);
    }

    /// Each game was played to turn 3: a fire that was then corrected, a note, a fire undone and redone, a second note
    /// undone, and last this unit set to a strength of 3.
    void keepsWhatWasPlayed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("strength");
        QTest::newRow("brices-cross-roads") << "format-1/brices-cross-roads.brevet" << "waring-1" << "figures=3";
        QTest::newRow("manassas") << "format-1/manassas.brevet" << "13th-new-york" << "stands=3";
        QTest::newRow("format 2") << "format-2/manassas.brevet" << "13th-new-york" << "stands=3";
        QTest::newRow("new-market-heights") << "format-1/new-market-heights.brevet" << "1st-usct" << "figures=3";
        QTest::newRow("newbern") << "format-1/newbern.brevet" << "23rd-massachusetts" << "figures=3";
    }

    void keepsWhatWasPlayed() {
        QFETCH(QString, name);
        QFETCH(QString, unit);
        QFETCH(QString, strength);
        const QTemporaryDir folder;
        const auto path = copyInto(folder, name);
        const auto shown = cli("show " + quoted(path));
        VERIFY_HAS(shown, "turn=3");
        QJsonValue fields;
        for (const QJsonValue subject : shown["subjects"].toArray()) {
            fields = subject["id"] == unit ? subject["fields"] : fields;
        }
        VERIFY_HAS(fields, strength);

        const Game game(path);
        std::set<Record::Kind> kinds;
        QStringList notesInForce;
        for (int number = 1; number <= game.history().count(); ++number) {
            kinds.insert(game.history()[number].kind);
            if (game.history().isActionInForce(number)) {
                notesInForce << QString::fromStdString(game.record(number).entry.action.note);
            }
        }
        notesInForce.removeAll(QString());
        QCOMPARE(kinds.size(), 4U);
        QCOMPARE(notesInForce, QStringList(R"(Müller: Hood's "A" & <b>B</b>)"));
    }
};

BREVET_TEST(ReleasedGamesTest)

} // namespace brevet::tests

#include "released_games_test.moc"
