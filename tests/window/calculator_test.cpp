#include "app/game/outlook.h"
#include "forms/procedure/odds_chart.h"
#include "forms/procedure/profile_view.h"
#include "tests/support/window/umpire.h"

namespace brevet::tests {

class CalculatorTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    void resolvesThePrintedImpact() {
        Umpire umpire;
        umpire.press(Qt::Key_K, Qt::ControlModifier);
        QVERIFY(umpire.find("form:impact") != nullptr);
        const QList<std::pair<QString, QString>> entered{{"attacker.formation", "d"},
                                                         {"attacker.supports", "2"},
                                                         {"defender.quality", "e"},
                                                         {"defender.cover", "h"},
                                                         {"defender.engaged", "2"}};
        for (const auto& [name, keys] : entered) {
            umpire.tabTo(name);
            umpire.type(keys);
        }
        // Empty muskets take the attacker's lead from 1 to 2: 140 more throws of 1296 win.
        QTRY_COMPARE(umpire.textOf("attacker.empty_muskets:remark"), "+11%");
        umpire.tabTo("attacker.empty_muskets");
        umpire.type(" ");
        QTRY_COMPARE(umpire.find<OddsChart>("odds")->bars().front().exact, "287/432");
        QCOMPARE(umpire.textOf("attacker.empty_muskets:remark"), "+11%");
        umpire.tabTo("throw1");
        umpire.type("7\n7\n");
        VERIFY_CONTAINS(umpire.sentence(), "wins by 2");
        QVERIFY(umpire.find("house") == nullptr);
        QCOMPARE(umpire.focusName(), "throw1");
        umpire.type("2\t66\n");
        VERIFY_CONTAINS(umpire.sentence(), "holds by 8");
        QVERIFY(umpire.find("house") != nullptr);
    }

    void saysWhenItsOddsAreShown() {
        Umpire umpire;
        umpire.window.showCalculator();
        const auto* form = umpire.find("form:impact");
        QVERIFY(!form->property("hasOdds").toBool());
        QTRY_VERIFY(form->property("hasOdds").toBool());
        QVERIFY(!umpire.find<OddsChart>("odds")->bars().empty());
    }

    void drawsTheSideViewOfALineOfSight() {
        Umpire umpire;
        umpire.open("new-market-heights");
        umpire.type("s 12 3 obstacle=orchard beyond=1");
        auto* view = umpire.find<ProfileView>();
        QVERIFY(view != nullptr);
        QTRY_VERIFY(umpire.textOf("preview").contains("Hidden: 100%"));
        const auto drawn = view->grab().toImage();
        view->showMeasures({});
        QVERIFY(view->grab().toImage() != drawn);
    }
};

BREVET_TEST(CalculatorTest)

} // namespace brevet::tests

#include "calculator_test.moc"
