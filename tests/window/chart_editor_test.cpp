#include "app/library/library.h"
#include "app/library/overlay_store.h"
#include "forms/charts/chart_editor.h"
#include "forms/charts/my_book_panel.h"
#include "tests/support/app/cli.h"

#include <QAbstractItemModelTester>
#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QLabel>
#include <QLineEdit>
#include <QMenu>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QSignalSpy>
#include <QTableView>

namespace brevet::tests {

class ChartEditorTest : public QObject {
    Q_OBJECT

    const QString volley =
        "do fire firer=5th-usct target=4th-texas range=2 firer.firing=6 target.cover=open --overrule --dice 4,4,4";

    static void type(const QString& text) {
        for (const auto letter : text) {
            letter == '\n' ? QTest::keyClick(QApplication::focusWidget(), Qt::Key_Return)
                           : QTest::keyClick(QApplication::focusWidget(), letter.toLatin1());
        }
        QApplication::processEvents();
    }

    static QTableView* open(ChartEditor& editor, const std::string& chart) {
        editor.showChart(chart);
        editor.show();
        std::ignore = QTest::qWaitForWindowActive(&editor);
        auto* grid = editor.findChild<QTableView*>("grid");
        new QAbstractItemModelTester(grid->model(), &editor);
        grid->setFocus();
        return grid;
    }

    static QString shown(const QTableView* grid, int row) { return grid->model()->index(row, 0).data().toString(); }

    static QLineEdit* boxFor(const MyBookPanel& panel, const QString& cell) {
        const auto boxes = panel.findChildren<QLineEdit*>();
        const auto found = std::ranges::find(boxes, cell, &QLineEdit::accessibleName);
        return found == boxes.end() ? nullptr : *found;
    }

private Q_SLOTS:
    void cleanup() { QFile::remove(overlayPath("deadly-field")); }

    void pastesAChartAndPlaysWithIt() {
        ChartEditor editor("new-market-heights");
        const QSignalSpy changed(&editor, &ChartEditor::chartsChanged);
        auto* grid = open(editor, "fire_loss");
        QCOMPARE(shown(grid, 1), "1 †");
        QApplication::clipboard()->setText(
            "Fire results\nScore\tFigures\n6 or less\t0\n7-9\t1\n10-11\t2\n12-13\t3\n14+\t4\n");
        QTest::keySequence(grid, QKeySequence::Paste);
        QCOMPARE(changed.size(), 1);
        QCOMPARE(shown(grid, 4), "4 ✓");
        const CliGame game("new-market-heights");
        VERIFY_HAS(game(volley)["values"], "loss=3");
    }

    void typesDownAColumnAndTakesItBack() {
        ChartEditor editor("deadly-field");
        auto* grid = open(editor, "base_morale");
        type("2\n");
        type("4\n");
        type("x\n");
        QCOMPARE(shown(grid, 0) + shown(grid, 1) + shown(grid, 2), "2 ✓4 ✓5 †");
        VERIFY_CONTAINS(editor.findChild<QPlainTextEdit*>("message")->toPlainText(), "“x” is not a number");
        QTest::keyClick(grid, Qt::Key_F2);
        type("\n");
        QCOMPARE(shown(grid, 2), "5 †");
        grid->selectAll();
        QTest::keySequence(grid, QKeySequence::Delete);
        QCOMPARE(shown(grid, 0), "3");
        QTest::keySequence(grid, QKeySequence::Undo);
        QTRY_COMPARE(shown(grid, 0), "2 ✓");
    }

    void addsAModifierWithoutAFormula() {
        ChartEditor editor("deadly-field");
        open(editor, "firer_drm-modifiers");
        editor.findChild<QPushButton*>("rows")->menu()->actions().front()->trigger();
        type("Raw troops\t-2");
        auto* when = editor.findChild<QComboBox*>("when");
        when->setCurrentIndex(when->findData("firer.quality == 'green'"));
        type("\n");
        VERIFY_HAS(cli("calc deadly-field fire range=2 firer.quality=green")["values"], "firer_drm=-3");
        VERIFY_HAS(cli("calc deadly-field fire range=2")["values"], "firer_drm=0");
    }

    void myBookWarnsBeforeItChangesLaterEntries() {
        const CliGame played("new-market-heights");
        const int figures = played.fields("4th-texas")["figures"].toInt();
        const int entry = played(volley)["entry"].toInt();
        played(volley);
        Game game(played.path);
        MyBookPanel panel;
        const QSignalSpy mended(&panel, &MyBookPanel::mended);
        const QSignalSpy closed(&panel, &MyBookPanel::closed);
        panel.showFor(game, entry);
        auto* box = boxFor(panel, "Figures lost to fire: 11 to 15");
        QVERIFY(box != nullptr);
        QTest::keyClicks(box, "2\r");
        QTRY_VERIFY(panel.findChild<QLabel*>("message")->text().contains("1 later entry"));
        QCOMPARE(mended.size(), 0);
        QTest::keyClick(box, Qt::Key_Return);
        QCOMPARE(mended.size() + closed.size(), 2);
        QCOMPARE(played.fields("4th-texas")["figures"].toInt(), figures - 4);
        QVERIFY(withCurrentCharts(*game.book()) == nullptr);
    }

    void myBookKeepsACellFromTheCalculator() {
        MyBookPanel panel;
        panel.showFor(openBook("deadly-field"), {{{"base_morale", "green", "value"}}});
        QTest::keyClicks(panel.findChild<QLineEdit*>(), "7\r");
        QVERIFY(panel.isHidden());
        VERIFY_HAS(cli("calc deadly-field morale unit.quality=green")["values"], "mmp=7");
    }
};

BREVET_TEST(ChartEditorTest)

} // namespace brevet::tests

#include "chart_editor_test.moc"
