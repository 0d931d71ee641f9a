#include "forms/game/correction_panel.h"
#include "rules/play/transition.h"
#include "tests/support/window/umpire.h"

#include <QPlainTextEdit>
#include <QScrollBar>
#include <QTextBlock>

namespace brevet::tests {

class CorrectionPanelTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Umpire> umpire_;
    QString volley_;

    [[nodiscard]] QString preview() const {
        const auto* view = umpire_->find<QPlainTextEdit>("consequences");
        return view != nullptr ? view->toPlainText() : QString();
    }

private Q_SLOTS:
    /// The 4th Texas (53) costs the 5th USCT (4) two figures, and shakes it.
    void init() {
        umpire_ = std::make_unique<Umpire>();
        umpire_->open("new-market-heights", {{"pickets", "no"}});
        umpire_->skipToTurn(1);
        umpire_->type("f 53 4 2 / 5 5 4\n");
        volley_ = QString::number(umpire_->game().history().count());
        umpire_->type("m 4 / 1 2\n");
        QCOMPARE(umpire_->field("5th-usct", "morale"), "shaken");
    }

    void cleanup() { umpire_.reset(); }

    void correctsAnEntryPickedFromTheLog() {
        umpire_->press(Qt::Key_L, Qt::ControlModifier);
        umpire_->press(Qt::Key_Down);
        umpire_->type("\n");
        umpire_->tabTo("target");
        umpire_->type("7");
        QTRY_VERIFY(preview().contains("→ 4th Texas hits 4th USCT"));
        QCOMPARE(umpire_->field("5th-usct", "figures"), "4");
        umpire_->type("\n");
        QCOMPARE(umpire_->field("5th-usct", "figures"), "6");
        QCOMPARE(umpire_->field("4th-usct", "figures"), "4");
        QCOMPARE(umpire_->field("4th-usct", "morale"), "shaken");
    }

    void asksAboutALaterEntryThatWouldBeRefused() {
        const auto check = QString::number(umpire_->game().history().count());
        umpire_->type("f 4 53 2 / 1 1\n");
        QCOMPARE(umpire_->field("5th-usct", "actions"), "1");
        umpire_->type("correct " + check + " --result routs\n");
        QTRY_VERIFY(preview().contains("Refused: 5th USCT is routed"));
        umpire_->tabTo("drop");
        umpire_->type(" ");
        QTRY_VERIFY(preview().contains("Dropped."));
        umpire_->type("\n");
        QCOMPARE(umpire_->field("5th-usct", "morale"), "routed");
        QCOMPARE(umpire_->field("5th-usct", "actions"), "0");
    }

    void strikesFromTheQuickLineOnceThePreviewIsSeen() {
        umpire_->type("strike " + volley_ + "\n");
        QTRY_VERIFY(preview().contains("5th USCT (4): put back 2 fig. to make 6, take off its “Shaken” marker."));
        VERIFY_CONTAINS(preview(), "It is no longer due.");
        QCOMPARE(umpire_->field("5th-usct", "figures"), "4");
        umpire_->type("\n");
        QCOMPARE(umpire_->field("5th-usct", "figures"), "6");
        QCOMPARE(umpire_->field("5th-usct", "morale"), "good");
        VERIFY_CONTAINS(umpire_->sentence(), "is struck");
        umpire_->press(Qt::Key_Z, Qt::ControlModifier);
        QCOMPARE(umpire_->field("5th-usct", "morale"), "shaken");
    }

    void strikesTheEntryOnShow() {
        umpire_->press(Qt::Key_D, Qt::ControlModifier);
        QTRY_VERIFY(preview().contains("Still to be resolved: Morale: 5th USCT."));
        umpire_->type("\n");
        QCOMPARE(umpire_->field("5th-usct", "figures"), "4");
        QCOMPARE(umpire_->field("5th-usct", "morale"), "good");
    }

    void escapeLeavesTheGameAlone() {
        const int count = umpire_->game().history().count();
        umpire_->type("strike " + volley_ + "\n");
        umpire_->press(Qt::Key_Escape);
        QTRY_VERIFY(umpire_->find("consequences") == nullptr);
        QCOMPARE(umpire_->game().history().count(), count);
    }

    void showsALongSentenceWhole() {
        const auto words = QString("Smoke drifts over the abatis. ").repeated(6);
        umpire_->type("note " + words + "Old\n");
        umpire_->press(Qt::Key_E, Qt::ControlModifier);
        umpire_->type(" and new");
        QTRY_VERIFY(preview().contains("→ " + words + "Old and new"));
        const auto* view = umpire_->find<QPlainTextEdit>("consequences");
        QVERIFY(view->document()->lastBlock().lineCount() > 1);
        QCOMPARE(view->horizontalScrollBar()->maximum(), 0);
    }

    void leavesALongReplayToAnotherThread() {
        auto& game = umpire_->game();
        game.commit([&](DiceStream stream) {
            const auto note = performOrRefuse(*game.book(), game.state(), {act::Note{}, "Lull"}, {.stream = stream});
            return std::vector<Record>(500, {.entry = note});
        });
        const int entry = volley_.toInt();
        const CorrectionPanel panel(game, {.entry = entry, .mended = mendedAction(game, entry, {{"target", "7"}})});
        const auto* view = panel.findChild<QPlainTextEdit*>("consequences");
        // Neither the form nor the preview was waited for.
        QVERIFY(panel.findChild<QWidget*>("target") == nullptr && view->toPlainText().isEmpty());
        QTRY_VERIFY_WITH_TIMEOUT(view->toPlainText().contains("500 later entries stay the same."), 60'000);
        VERIFY_CONTAINS(view->toPlainText(), "→ 4th USCT is shaken");
        QVERIFY(panel.findChild<QWidget*>("target") != nullptr);
    }
};

BREVET_TEST(CorrectionPanelTest)

} // namespace brevet::tests

#include "correction_panel_test.moc"
