#include "forms/procedure/procedure_form.h"
#include "tests/support/window/umpire.h"

#include <QLabel>

namespace brevet::tests {

class QuickEntryTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Umpire> umpire;

    [[nodiscard]] qsizetype timesShown(const QString& words) const {
        return std::ranges::count_if(umpire->window.findChildren<QLabel*>(), [&](const QLabel* label) {
            return label->isVisible() && label->text().contains(words);
        });
    }

private Q_SLOTS:
    void init() {
        umpire = std::make_unique<Umpire>();
        umpire->open("new-market-heights", {{"pickets", "no"}});
        umpire->skipToTurn(2);
    }

    void cleanup() { umpire.reset(); }

    void theCardFollowsTheLineAtAPause() {
        QTest::keyClicks(umpire->find("line"), "f 4 53");
        QCOMPARE(umpire->textOf("target"), "");
        QTRY_COMPARE(umpire->textOf("target"), "53");
    }

    void showsARefusalOnceAndNoLongerThanItHolds() {
        for (const auto& [line, words] :
             {std::pair{"o 4 column line\n", "cannot be both"}, std::pair{"m hamton\n", "hamptons-legion”"},
              std::pair{"f 4 5 2\n", "same side"}, std::pair{"f 4 53 2 / 99\n", "99"}}) {
            umpire->type(line);
            QCOMPARE(timesShown(words), 1);
            umpire->press(Qt::Key_A, Qt::ControlModifier);
            umpire->type("set 4 figures=3");
            QCOMPARE(timesShown(words), 0);
            umpire->press(Qt::Key_Escape);
        }
    }

    void dropsTheRefusalOfALineThatWasNeverEntered() {
        umpire->type("f 4 5 2");
        QCOMPARE(timesShown("same side"), 1);
        umpire->press(Qt::Key_A, Qt::ControlModifier);
        umpire->type("set 4 figures=3");
        QCOMPARE(timesShown("same side"), 0);
    }

    void leavesTheFormAloneOnTheWayToAVerb() {
        umpire->type("m 4");
        const auto* form = umpire->find<ProcedureForm>();
        QCOMPARE(form->procedure().id, "morale");
        for (const auto* verb : {"set ", "split ", "end ", "add ", "correct "}) {
            umpire->press(Qt::Key_Escape);
            umpire->type(verb);
            QCOMPARE(umpire->find<ProcedureForm>(), form);
        }
    }

    void cutsNothingOffTheReadBack() {
        umpire->type("c 5 53 3 fra emp +4 +6 +51 +52 flank attacker.column defender.column");
        const auto* preview = umpire->find<QLabel>("preview");
        VERIFY_CONTAINS(preview->text(), "Empty muskets");
        QVERIFY(preview->fontMetrics().boundingRect(preview->rect(), Qt::TextWordWrap, preview->text()).height() <=
                preview->height());
    }
};

BREVET_TEST(QuickEntryTest)

} // namespace brevet::tests

#include "quick_entry_test.moc"
