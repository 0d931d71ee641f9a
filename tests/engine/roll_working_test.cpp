#include "tests/support/engine/table.h"

#include <algorithm>

namespace brevet::tests {

class RollWorkingTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void showsAModifierOnlyWhereOneIsAdded_data() {
        QTest::addColumn<QString>("roll");
        QTest::addColumn<int>("face");
        QTest::addColumn<QString>("working");
        QTest::newRow("plain") << "1d6" << 4 << "[4] = 4";
        QTest::newRow("added") << "1d6 + 3" << 4 << "[4] +3 = 7";
        QTest::newRow("multiplied") << "10 * 1d6" << 6 << "[6] → 60";
        QTest::newRow("taken from") << "7 - 1d6" << 2 << "[2] → 5";
        QTest::newRow("halved") << "floor(1d6 / 2)" << 5 << "[5] → 2";
        QTest::newRow("bounded") << "min(1d6 + 1, 4)" << 6 << "[6] → 4";
    }

    void showsAModifierOnlyWhereOneIsAdded() {
        QFETCH(QString, roll);
        QFETCH(int, face);
        Table table("[[procedure]]\nid = 'try'\nstep = [{ let = 'score', roll = '" + roll.toStdString() + "' }]");
        const auto entry = table.resolve("try", {}, {face});
        const auto line = std::ranges::find(entry.lines, Line::Kind::Roll, &Line::kind);
        QVERIFY(line != entry.lines.end());
        QTEST(QString::fromStdString(render(line->value)), "working");
    }
};

BREVET_TEST(RollWorkingTest)

} // namespace brevet::tests

#include "roll_working_test.moc"
