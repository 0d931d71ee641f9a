#include "forms/recovery/open_game.h"
#include "tests/support/app/skirmish.h"

#include <QApplication>
#include <QMessageBox>
#include <QTimer>

namespace brevet::tests {

class OpenGameTest : public QObject {
    Q_OBJECT

    QString shown_;

    std::unique_ptr<Game> openPressing(const QString& path, Qt::Key key) {
        shown_.clear();
        QTimer user;
        connect(&user, &QTimer::timeout, this, [&] {
            if (auto* box = qobject_cast<QMessageBox*>(QApplication::activeModalWidget())) {
                shown_ = box->textFormat() == Qt::PlainText ? box->text() : "markup";
                QTest::keyClick(box, key);
            }
        });
        user.start(0);
        return openGameOrOfferBackup(path, nullptr);
    }

private Q_SLOTS:
    void aSoundGameOpensUnasked() {
        const Skirmish skirmish;
        QCOMPARE(openPressing(skirmish.path, Qt::Key_Escape)->path(), skirmish.path);
        QCOMPARE(shown_, "");
    }

    void withoutABackupItOnlyNamesTheFault() {
        const Skirmish skirmish;
        QVERIFY(!openPressing(skirmish.scenario, Qt::Key_Return));
        VERIFY_CONTAINS(shown_, "is not a Brevet game");
        VERIFY_LACKS(shown_, "backup");
    }

    void aBackupCanBeDeclinedOrTaken() {
        const Skirmish skirmish;
        QCOMPARE(skirmish.run("play", "note kept\nnext --turn\nnote lost\n").status, 0);
        const auto damaged = readFile(skirmish.path).left(5000);
        writeFile(skirmish.path, damaged);
        const auto backup = backupsOf(skirmish.path).front();
        const auto backedUp = readFile(backup);

        QVERIFY(!openPressing(skirmish.path, Qt::Key_Escape));
        VERIFY_CONTAINS(shown_, "cut short");
        VERIFY_CONTAINS(shown_, "Skirmish, turn 1, 3 entries");

        const auto game = openPressing(skirmish.path, Qt::Key_Return);
        QVERIFY(game);
        QCOMPARE(game->path(), skirmish.folder.filePath("game-recovered.brevet"));
        enter(*game, "note again");
        QCOMPARE(notesIn(*game), QStringList({"kept", "again"}));
        QCOMPARE(readFile(skirmish.path), damaged);
        QCOMPARE(readFile(backup), backedUp);
    }
};

BREVET_TEST(OpenGameTest)

} // namespace brevet::tests

#include "open_game_test.moc"
