#include "app/game/game.h"
#include "app/library/library.h"
#include "forms/rosters/export_rosters.h"
#include "forms/rosters/pick_up_dialog.h"
#include "forms/rosters/roster_import_panel.h"
#include "forms/rosters/roster_preview.h"
#include "rules/core/spelling.h"
#include "tests/support/app/cli.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>

namespace brevet::tests {

class RosterFormsTest : public QObject {
    Q_OBJECT

    const QString army_ =
        "1st Brigade - Colonel Ira Voss (2 LB)\nIt guarded the ford all day.\n* 70th Iowa - 480 men - RM\n* Guards <b>& Co - 4 figs - Elite - MM\n"
        "2nd Brigade\n* 71st Iowa - 6 figs - Green - RM\n";

    static void paste(QWidget& panel, const QString& text) {
        QApplication::clipboard()->setText(text);
        QTest::keyClick(panel.findChild<QPlainTextEdit*>("source"), Qt::Key_V, Qt::ControlModifier);
    }

    static QTreeWidgetItem* choose(RosterPreview& tree, const QString& name, const QString& heading = "Name") {
        auto* item = tree.findItems(name, Qt::MatchExactly | Qt::MatchRecursive).value(0);
        for (int column = 0; column < tree.columnCount(); ++column) {
            if (tree.headerItem()->text(column) == heading) {
                tree.setCurrentItem(item, column);
            }
        }
        return item;
    }

    static void typeInto(RosterPreview& tree, const QString& name, const QString& heading, const QString& keys) {
        choose(tree, name, heading);
        QTest::keyClick(&tree, Qt::Key_F2);
        auto* editor = tree.indexWidget(tree.currentIndex());
        QVERIFY(editor != nullptr);
        QTest::keyClicks(editor, keys);
        QTest::keyClick(editor, Qt::Key_Tab);
        QApplication::processEvents();
        tree.closePersistentEditor(tree.currentItem(), tree.currentColumn());
    }

    static QString fieldOf(const Book& book, const std::string& id, const std::string& field) {
        const auto& known = *findById(book.fields, field);
        const auto& value = findById(book.listings, id)->fields.at(known.slot);
        return QString::fromStdString(value.isSubject() ? book.listings[indexOf(value.subject())].id
                                                        : writeValue(value, known.type));
    }

private Q_SLOTS:
    void aPastedRosterIsMendedAndAccepted() {
        const auto rules = openBook("deadly-field");
        RosterImportPanel panel(rules);
        panel.show();
        auto& tree = *panel.findChild<RosterPreview*>();
        const auto* tally = panel.findChild<QLabel*>("tally");
        paste(panel, army_);
        QTRY_COMPARE(tally->text(), "3 units, 1 leader and 2 commands.");
        auto* notes = panel.findChild<QListWidget*>();
        notes->setCurrentRow(notes->count() - 1);
        QCOMPARE(panel.findChild<QPlainTextEdit*>()->textCursor().selectedText(), "It guarded the ford all day.");
        QCOMPARE(choose(tree, "70th Iowa", "Quality")->text(tree.currentColumn()), "Veteran ?");

        typeInto(tree, "70th Iowa", "Quality", "T");
        typeInto(tree, "70th Iowa", "Figures", "many");
        VERIFY_CONTAINS(tally->text(), "“many” is not a number");
        typeInto(tree, "71st Iowa", "Figures", "9");
        choose(tree, "Guards <b>& Co");
        QTest::keyClick(&tree, Qt::Key_Space);
        choose(tree, "71st Iowa");
        tree.moveCurrentTo(tree.destinations().constFirst());

        // More text must not undo the mends unasked.
        paste(panel, "\n");
        QVERIFY(panel.findChild<QPushButton*>("reread")->isVisible());

        auto texts = rules->texts;
        texts.push_back(
            {Layer::Scenario, "scenario.toml",
             "format = 1\nscenario = { id = 's', name = 'S', rules = 'deadly-field' }\nside = [{ id = 'north', name = 'North' }]\n" +
                 panel.rosterToml("north", {"voss"}).toStdString()});
        const auto book = loadBook(texts);
        QCOMPARE(QString::fromStdString(join(idsOf(book->listings), " ")),
                 "north voss-brigade 2nd-brigade 70th-iowa 71st-iowa voss-2");
        QCOMPARE(fieldOf(*book, "70th-iowa", "quality"), "trained");
        QCOMPARE(fieldOf(*book, "70th-iowa", "figures"), "8");
        QCOMPARE(fieldOf(*book, "71st-iowa", "figures"), "9");
        QCOMPARE(fieldOf(*book, "71st-iowa", "parent"), "voss-brigade");
    }

    void aFileThatCannotBeReadLeavesTheRoster() {
        RosterImportPanel panel(openBook("deadly-field"));
        paste(panel, army_);
        QCOMPARE(panel.roster().count(Kind::Unit), 3);
        panel.openFile("no-such-roster.csv");
        VERIFY_CONTAINS(panel.findChild<QLabel*>("tally")->text(), "no such file");
        QCOMPARE(panel.roster().count(Kind::Unit), 3);
    }

    void aPickUpGameNeedsTwoRosters() {
        PickUpDialog dialog;
        const auto panels = dialog.findChildren<RosterImportPanel*>();
        paste(*panels[0], army_);
        dialog.accept();
        QVERIFY(!dialog.book());
        VERIFY_CONTAINS(dialog.findChild<QLabel*>("fault")->text(), "has no units");
        paste(*panels[1], army_);
        QTest::keyClicks(dialog.findChild<QLineEdit*>("secondName"), "Rebs & Co");
        dialog.accept();
        QCOMPARE(dialog.result(), QDialog::Accepted);
        const QTemporaryDir folder;
        const auto game = Game::create(folder.filePath("game.brevet"), *dialog.book());
        QCOMPARE(game->state().subjects.size(), 14U);
        QCOMPARE(fieldOf(*game->book(), "70th-iowa-2", "side"), "rebs-co");
    }

    void aGameGivesBothSidesTheirSurvivors() {
        const CliGame last("brices-cross-roads");
        last("set wilkin-1 figures=7");
        last("set wilkin-2 presence=removed");
        PickUpDialog dialog;
        dialog.findChild<RosterImportPanel*>()->openFile(last.path);
        dialog.accept();
        QVERIFY(dialog.book());
        const auto& book = *dialog.book();
        QCOMPARE(book.rules.id, "johnny-reb");
        QCOMPARE(fieldOf(book, "wilkin-1", "figures"), "7");
        QCOMPARE(fieldOf(book, "wilkin-1", "side"), "union");
        QCOMPARE(fieldOf(book, "forrest", "side"), "confederate");
        QVERIFY(findById(book.listings, "wilkin-2") == nullptr);
    }

    void exportAsksForAFileAndWritesIt() {
        const CliGame played("new-market-heights");
        played("set 4th-texas figures=3");
        QTimer::singleShot(0, [] { QMetaObject::invokeMethod(QApplication::activeModalWidget(), "accept"); });
        exportRosters(Game(played.path), nullptr);
        VERIFY_CONTAINS(readFile(played.folder.filePath("game.csv")), ",4th Texas,infantry,elite,3,");
    }
};

BREVET_TEST(RosterFormsTest)

} // namespace brevet::tests

#include "roster_forms_test.moc"
