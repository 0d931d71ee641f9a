#include "app/game/recovery.h"
#include "tests/support/app/skirmish.h"

namespace brevet::tests {

/// Games written by released versions. They are never regenerated.
class ReleasedGamesTest : public QObject {
    Q_OBJECT

    const QDir fixtures{BREVET_SOURCE_DIR "/tests/fixtures/format-1"};

    /// A copy, so that no test can change a fixture.
    QString copyInto(const QTemporaryDir& folder, const QString& name) const {
        writeFile(folder.filePath(name), readFile(fixtures.filePath(name)));
        return folder.filePath(name);
    }

private Q_SLOTS:
    void opensWholeAndPlaysOn_data() {
        QTest::addColumn<QString>("name");
        const auto names = fixtures.entryList({"*.brevet"});
        QVERIFY(names.size() >= 4);
        for (const auto& name : names) {
            QTest::newRow(qPrintable(name)) << name;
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

    /// Each game was played to turn 3: a fire that was then corrected, a note, a fire undone and redone, a second note
    /// undone, and last this unit set to a strength of 3.
    void keepsWhatWasPlayed_data() {
        QTest::addColumn<QString>("name");
        QTest::addColumn<QString>("unit");
        QTest::addColumn<QString>("strength");
        QTest::newRow("brices-cross-roads") << "brices-cross-roads.brevet" << "waring-1" << "figures=3";
        QTest::newRow("manassas") << "manassas.brevet" << "13th-new-york" << "stands=3";
        QTest::newRow("new-market-heights") << "new-market-heights.brevet" << "1st-usct" << "figures=3";
        QTest::newRow("newbern") << "newbern.brevet" << "23rd-massachusetts" << "figures=3";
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
