#include "rules/dice/dice_cup.h"
#include "tests/support/registry.h"

namespace brevet::tests {

class ThrowTest : public QObject {
    Q_OBJECT

    static Throw throwOf(int count, int sides, int hitsOn = 0) {
        return {
            .key = "k",
            .pools = {{.count = count, .sides = sides, .hitsOn = hitsOn > 0 ? std::optional(hitsOn) : std::nullopt}}};
    }

    /// "=7" for a total, "3 4" for faces, and "?" for a refusal.
    static QString heard(const Throw& asked, const QString& text) {
        try {
            const auto call = hearThrow(asked, text.toStdString());
            QStringList faces;
            for (const auto& face : call.faces) {
                faces << (face ? QString::number(*face) : "_");
            }
            return call.total ? '=' + QString::number(*call.total) : faces.join(' ');
        } catch (const Refusal&) {
            return "?";
        }
    }

private Q_SLOTS:
    void hearsACall_data() {
        QTest::addColumn<int>("count");
        QTest::addColumn<int>("sides");
        QTest::addColumn<int>("hitsOn");
        QTest::addColumn<QString>("text");
        QTest::addColumn<QString>("taken");
        const auto row = [](int count, int sides, int hitsOn, const char* text, const char* taken) {
            QTest::addRow("%dd%d>=%d %s", count, sides, hitsOn, text) << count << sides << hitsOn << text << taken;
        };
        row(2, 6, 0, "11", "=11");
        row(2, 6, 0, "4", "=4");
        row(2, 6, 0, "7", "=7");
        row(2, 6, 0, "1 1", "1 1");
        row(2, 6, 0, "5+6", "5 6");
        row(2, 6, 0, "5,6", "5 6");
        row(2, 6, 0, "56", "5 6");
        row(2, 6, 0, "6 _", "6 _");
        row(2, 6, 0, "1", "?");
        row(2, 6, 0, "17", "?");
        row(2, 6, 0, "3 7", "?");
        row(2, 6, 0, "3 4 5", "?");
        row(2, 6, 0, "seven", "?");
        row(2, 6, 0, "99999999999999999999999", "?");
        row(4, 6, 0, "3321", "3 3 2 1");
        row(4, 6, 0, "21", "=21");
        row(4, 6, 0, "3 3 2", "?");
        row(1, 100, 0, "05", "5");
        row(1, 100, 0, "00", "100");
        row(1, 100, 0, "4 7", "47");
        row(1, 100, 0, "40 7", "47");
        row(1, 100, 0, "101", "?");
        row(3, 6, 5, "0", "=0");
        row(3, 6, 5, "2", "=2");
        row(3, 6, 5, "4", "?");
        row(3, 6, 5, "526", "5 2 6");
    }

    void hearsACall() {
        QFETCH(const int, count);
        QFETCH(const int, sides);
        QFETCH(const int, hitsOn);
        QFETCH(const QString, text);
        QTEST(heard(throwOf(count, sides, hitsOn), text), "taken");
    }

    void inventsNoFaceForATotal() {
        Called called;
        called.totals = {11};
        DiceCup cup({.typed = called, .stream = DiceStream{1}});
        const auto cast = cup.cast(throwOf(2, 6));
        QVERIFY(cast.total == 11 && cast.faces.empty() && cast.isCalled());
        QCOMPARE(cup.streamPosition(), 0U);
    }

    void saysThatItCompletedHalfAThrow() {
        DiceCup cup({.typed = {4}, .stream = DiceStream{1}});
        QVERIFY(cup.cast(throwOf(2, 6)).source == Throw::Source::PartlyCalled);
        QCOMPARE(cup.takeCaveats().size(), 1U);
    }

    void keepsARecordedTotalOnlyForTheSameDice() {
        Called called;
        called.totals = {11};
        DiceCup first({.typed = called});
        first.cast(throwOf(2, 6));
        DiceCup same({.recorded = first.thrown(), .stream = DiceStream{1}});
        QCOMPARE(same.cast(throwOf(2, 6)).total, 11);
        QVERIFY(same.takeCaveats().empty());
        DiceCup other({.recorded = first.thrown(), .stream = DiceStream{1}});
        QVERIFY(other.cast(throwOf(3, 6)).source == Throw::Source::Rolled);
        QCOMPARE(other.takeCaveats().size(), 1U);
    }
};

BREVET_TEST(ThrowTest)

} // namespace brevet::tests

#include "throw_test.moc"
