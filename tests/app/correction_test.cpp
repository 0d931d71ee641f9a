#include "tests/support/app/cli.h"

namespace brevet::tests {

class EntryCorrectionTest : public QObject {
    Q_OBJECT

    std::unique_ptr<CliGame> game_;

    QJsonObject play(const QString& line) const { return (*game_)(line); }

    /// What a correction would do to each entry, such as "3:changed 4:same".
    [[nodiscard]] QString preview(const QString& line) const {
        QStringList effects;
        for (const QJsonValue each : play("correct " + line + " --preview").value("consequences").toArray()) {
            effects << QString("%1:%2").arg(each["entry"].toInt()).arg(each["effect"].toString());
        }
        return effects.join(' ');
    }

private Q_SLOTS:
    /// Entry 3 costs the 5th USCT a figure, 4 is its morale check, 5 a note and 6 its reply.
    void init() {
        game_ = std::make_unique<CliGame>("new-market-heights pickets=no");
        for (const auto* line : {"next --skip", "do fire 4th-texas 5th-usct 2 --dice 4,3,2", "do morale --dice 5,5",
                                 "note Smoke", "do fire 5th-usct 4th-texas 2 firer.firing=5 --dice 1,1"}) {
            play(line);
        }
    }

    void cleanup() { game_.reset(); }

    void keepsTheDiceAndReplaysWhatFollowed() {
        const auto mended = play("correct 3 target=36th-usct");
        QCOMPARE(mended["dice"].toArray().size(), 3);
        VERIFY_HAS(mended["dice"].toArray().first(), "face=4 typed=yes");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=6 actions=1");
        VERIFY_HAS(game_->fields("36th-usct"), "figures=7");
        QCOMPARE(game_->due("morale"), QStringList());
        VERIFY_CONTAINS(game_->text("log"), "36th USCT passes its morale check.");
        VERIFY_CONTAINS(game_->text("log --trail"), "Entry 3 is corrected: Target 36th USCT.");
    }

    void tellsWhatItsUndoingDoesToTheTable() {
        play("correct 3 target=36th-usct");
        const auto undone = game_->text("undo");
        VERIFY_CONTAINS(undone, "5th USCT (4): take off 1");
        VERIFY_CONTAINS(undone, "36th USCT (5): put back 1");
        VERIFY_CONTAINS(game_->text("redo"), "5th USCT (4): put back 1");
        VERIFY_LACKS(game_->text("log --side union"), "put back");
    }

    void dropsSpareDiceAndRollsMissingOnes() {
        const auto fewer = play("correct 3 range=5");
        VERIFY_HAS(fewer["values"], "dice=2 score=10 loss=0");
        const auto more = play("correct 3 range=1 --drop 6")["dice"].toArray();
        QCOMPARE(more.size(), 4);
        VERIFY_HAS(more.at(1), "face=3 typed=yes");
        VERIFY_HAS(more.at(3), "typed=no");
    }

    void previewsWithoutChangingAnything() {
        const auto log = play("log");
        QCOMPARE(preview("3 range=1.75"), "3:same 4:same 5:same 6:same");
        QCOMPARE(preview("3 range=1"), "3:needs-dice");
        QCOMPARE(preview("3 --dice 6,6,6"), "3:changed 4:changed 5:same 6:refused");
        QCOMPARE(preview("4 --dice 1,1 --drop 6"), "4:changed 5:same 6:dropped");
        QCOMPARE(play("log"), log);
    }

    void stopsAtARefusalUntilItIsKeptOrDropped() {
        const auto state = play("show");
        VERIFY_CONTAINS(game_->refusal("correct 4 --dice 1,1"), "Entry 6 would then be refused: 5th USCT is routed");
        QCOMPARE(play("show"), state);
        play("correct 4 --dice 1,1 --keep 6");
        VERIFY_HAS(game_->fields("5th-usct"), "morale=routed actions=1");
        VERIFY_CONTAINS(game_->text("log"), "Overruled by the umpire");
        play("undo");
        play("correct 4 --dice 1,1 --drop 6");
        VERIFY_HAS(game_->fields("5th-usct"), "morale=routed actions=0");
        VERIFY_CONTAINS(game_->text("log --trail"), "Entry 6 is dropped.");
    }

    void onlyDropsWhatNoOverruleCanSave() {
        VERIFY_CONTAINS(game_->refusal("correct 3 --dice 6,6,6 --keep 6"), "only dropped");
    }

    void undoesAndRedoesACorrectionAsOneStep() {
        const auto before = play("show");
        play("correct 3 target=36th-usct");
        const auto after = play("show");
        play("undo");
        QCOMPARE(play("show"), before);
        play("redo");
        QCOMPARE(play("show"), after);
        play("undo");
        play("undo");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=5 actions=0");
    }

    void replaysAddedUnitsAndRenamings() {
        for (const auto* line :
             {"add unit name=Pioneers side=union", "set pioneers name=Axemen", "do form axemen column"}) {
            play(line);
        }
        play("correct 3 range=5");
        VERIFY_HAS(game_->fields("pioneers"), "formation=column");
    }

    void mendsNotesAndTakesTheUmpiresResult() {
        VERIFY_HAS(play("correct 5 note=Fog"), "summary=Fog");
        play("correct 3 --result loss=0");
        VERIFY_HAS(game_->fields("5th-usct"), "figures=6");
    }

    void refusesWhatCannotBeCorrected() {
        VERIFY_CONTAINS(game_->refusal("correct 1 pickets=yes"), "no inputs");
        VERIFY_CONTAINS(game_->refusal("correct 3 range=30"), "out of range");
        VERIFY_CONTAINS(game_->refusal("correct 3 rnage=3"), "range");
        VERIFY_CONTAINS(game_->refusal("correct 4 --drop 3 --dice 6,6"), "Entry 3");
        play("undo");
        VERIFY_CONTAINS(game_->refusal("correct 6 range=1"), "undone");
    }
};

BREVET_TEST(EntryCorrectionTest)

} // namespace brevet::tests

#include "correction_test.moc"
