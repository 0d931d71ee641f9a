#include "tests/support/engine/table.h"

#include "rules/forecast/timeline.h"

namespace brevet::tests {

class TimelineTest : public QObject {
    Q_OBJECT

    const std::string relief = R"(
option = [{ id = 'relief', type = 'bool' }]
[[rule]]
id = 'relief'
at = '09:30'
when = "option.relief and 'a1'.figures < 3"
say = 'Help comes.'
)";

    /// Each turn for which the timeline names something.
    static QList<int> busyTurns(const Table& table) {
        QList<int> turns;
        for (const auto& ahead : timelineOf(Draft(*table.book, table.state)).turns) {
            if (!ahead.occasions.empty()) {
                turns << ahead.turn;
            }
        }
        return turns;
    }

private Q_SLOTS:
    void namesARuleThatPlayMayYetBringUp() { QCOMPARE(busyTurns(Table(relief, {{"relief", "yes"}})), QList{3}); }

    void leavesOutARuleThatAnOptionSwitchesOff() { QCOMPARE(busyTurns(Table(relief)), QList<int>()); }

    void namesWhatRecursOnlyOnce() {
        const Table table("[[rule]]\nid = 'dusk'\nevery = 'turn'\nfrom = '09:15'\nsay = 'It darkens.'");
        QCOMPARE(busyTurns(table), QList{2});
    }
};

BREVET_TEST(TimelineTest)

} // namespace brevet::tests

#include "timeline_test.moc"
