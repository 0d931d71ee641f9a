#include "app/game/correction.h"
#include "app/table/clerk.h"
#include "app/table/exchanges.h"
#include "tests/support/window/umpire.h"

#include <QLineEdit>

namespace brevet::tests {

/// In New Market Heights, 4, 5 and 6 are the 5th, 36th and 38th USCT, and 53 is the 4th Texas.
class TableTermsTest : public QObject {
    Q_OBJECT

    std::unique_ptr<Umpire> umpire_;

private Q_SLOTS:
    void init() {
        umpire_ = std::make_unique<Umpire>();
        umpire_->open("new-market-heights", {{"pickets", "no"}});
        umpire_->skipToTurn(1);
    }

    void cleanup() { umpire_.reset(); }

    void fillsABoxWithLabelNumbersAndLeavesWhatIsTyped() {
        umpire_->type("c 5 53 3 +4 +6 /\n");
        QCOMPARE(umpire_->textOf("attacker_supports"), "4, 6");
        umpire_->tabTo("attacker_supports");
        umpire_->find<QLineEdit>("attacker_supports")->selectAll();
        umpire_->type("5th-usct 6");
        QCOMPARE(umpire_->textOf("attacker_supports"), "5th-usct 6");
        QCOMPARE(umpire_->textOf("attacker_supports:remark"), "5th USCT, 38th USCT");
    }

    void headsNoTurnAgainForAStrike() {
        umpire_->type("set 4 figures=3\n");
        const int entry = umpire_->game().history().count();
        umpire_->skipToTurn(2);
        Clerk(umpire_->game()).correct(striking(umpire_->game(), entry));
        // Set-up and two turns.
        QCOMPARE(exchangesByTurn(umpire_->game(), Viewer::umpire()).size(), 3U);
    }
};

BREVET_TEST(TableTermsTest)

} // namespace brevet::tests

#include "table_terms_test.moc"
