#include "app/library/library.h"
#include "tests/support/app/skirmish.h"

#include <QJsonDocument>

namespace brevet::tests {

class OddInputTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void usersTextStaysText_data() {
        QTest::addColumn<QString>("text");
        for (const auto* text : {R"(Hood's "A" & <b>B</b>)", "=1+1", "{x}", "{{name}}", "%1", "Müller",
                                 "'); DROP TABLE entries; --", R"(C:\new\table)", "第一 🎲"}) {
            QTest::newRow(text) << text;
        }
    }

    void usersTextStaysText() {
        QFETCH(QString, text);
        const Skirmish skirmish;
        skirmish.open()->act(act::Set{"a1", {{"name", text.toStdString()}}});
        skirmish.open()->act({act::Note{}, text.toStdString()});
        skirmish.open()->act(act::Set{"a1", {{"figures", "3"}}});

        QCOMPARE(notesIn(*skirmish.open()), QStringList(text));
        QStringList names;
        for (const QJsonValue subject : cli("show " + quoted(skirmish.path)).value("subjects").toArray()) {
            names << subject["name"].toString();
        }
        QVERIFY(names.contains(text));
        const auto entries = cli("log " + quoted(skirmish.path)).value("entries").toArray();
        QCOMPARE(entries.size(), 4);
        VERIFY_CONTAINS(entries[2][u"summary"].toString(), text);
        VERIFY_CONTAINS(entries[3][u"summary"].toString(), text);
        VERIFY_CONTAINS(skirmish.run("show").out, text);
    }

    void aGameCanHaveAnOddName() {
        const Skirmish skirmish;
        for (const auto* name : {"Müller's %1 {x} & co.brevet", "file#1 [a].brevet", "no extension"}) {
            const auto game = skirmish.open();
            game->saveAs(skirmish.folder.filePath(name));
            enter(*game, "next --turn");
            game->finishBackups();
            QCOMPARE(Game(skirmish.folder.filePath(name)).state().clock.turn, 1);
            QCOMPARE(backupsOf(game->path()).size(), 2);
        }
    }

#ifdef Q_OS_UNIX
    void noLinkLeadsOutOfABooksFolder() {
        const Skirmish skirmish;
        const auto book = QFileInfo(skirmish.scenario).dir();
        const auto outside = skirmish.folder.filePath("private/diary.toml");
        writeFile(outside, "format = 1\n");
        for (const auto& [target, link] : {std::pair{outside, "more.toml"}, {QFileInfo(outside).path(), "texts"}}) {
            QVERIFY(QFile::link(target, book.filePath(link)));
            VERIFY_CONTAINS(refusalOf([&] { openBook(book.path()); }), "leads out of its folder");
            QVERIFY(QFile::remove(book.filePath(link)));
        }
    }
#endif

    void aScenarioNamesItsRulesByIdAndNeverByPath() {
        const Skirmish skirmish;
        const auto mailed = skirmish.folder.filePath("mailed/scenario.toml");
        for (const auto& rules : {QString("../skirmish"), skirmish.scenario, QString("../rules/deadly-field")}) {
            writeFile(mailed, "format = 1\n[scenario]\nid = 'm'\nname = 'M'\nrules = '" + rules.toUtf8() + "'\n");
            VERIFY_CONTAINS(refusalOf([&] { openBook(mailed); }), "There is no rule set");
        }
    }

    void anOversizedBookIsRefusedUnread() {
        const Skirmish skirmish;
        const auto book = QFileInfo(skirmish.scenario).dir();
        for (int file = 0; file < 100; ++file) {
            writeFile(book.filePath(QString("%1.toml").arg(file)), "format = 1\n");
        }
        VERIFY_CONTAINS(refusalOf([&] { openBook(book.path()); }), "at most 100 files");
        QVERIFY(QFile::resize(skirmish.scenario, qint64{3} << 20));
        VERIFY_CONTAINS(refusalOf([&] { openBook(skirmish.scenario); }), "larger than 2 MB");
    }
};

BREVET_TEST(OddInputTest)

} // namespace brevet::tests

#include "odd_input_test.moc"
