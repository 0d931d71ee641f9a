#include "app/library/library.h"
#include "rules/core/spelling.h"
#include "rules/play/odds.h"
#include "rules/play/transition.h"
#include "tests/support/registry.h"

namespace brevet::tests {

/// Deadly Field's fire over all that its rules allow. A volley's odds rest on its dice and its net DRM alone.
class FieldVolleysTest : public QObject {
    Q_OBJECT

    BookPtr book_;
    State state_;

    /// The chance of costing at least so many figures.
    [[nodiscard]] double chanceOfLoss(const Inputs& inputs, const Inputs& imposed = {}, int least = 1) const {
        const auto odds = oddsOf(*book_, state_, {.procedure = "fire", .inputs = inputs, .results = imposed});
        Chance sum;
        for (const auto& [loss, chance] : findById(odds.values, "loss")->chances) {
            if (loss.number() >= least) {
                sum += chance;
            }
        }
        return sum.toDouble();
    }

    [[nodiscard]] double chanceWith(int dice, int drm, int least = 1) const {
        return chanceOfLoss({{"range", "1"}}, {{"dice", std::to_string(dice)}, {"firer_drm", std::to_string(drm)}},
                            least);
    }

private Q_SLOTS:
    void initTestCase() {
        book_ = openBook("deadly-field");
        state_ = calculatorState(*book_, "15mm", 600);
    }

    void neverDoesWorseWithMoreDiceOrABetterDrm() {
        // The worst is a green, shaken column at heavy works: -11. The best is elite in works at a mounted column's
        // flank.
        for (const int least : {1, 2}) {
            std::map<int, double> withADieFewer;
            for (int dice = 1; dice <= 6; ++dice) {
                double withAWorseDrm = least == 1 ? 0.027 : 0;
                for (int drm = -12; drm <= 9; ++drm) {
                    const double chance = chanceWith(dice, drm, least);
                    QVERIFY2(chance + 1e-12 >= std::max(withAWorseDrm, withADieFewer[drm]),
                             qPrintable(QString("%1d6 %2").arg(dice).arg(drm)));
                    withAWorseDrm = withADieFewer[drm] = chance;
                }
            }
        }
    }

    void givesTheWorstVolleyOfEveryWeaponAChance() {
        const auto* ranges = findById(book_->charts, "long_range");
        const auto* guns = findById(book_->charts, "is_gun");
        for (std::size_t row = 0; row < ranges->rows.headings.size(); ++row) {
            const auto& weapon = ranges->rows.headings[row].id;
            const bool isGun = guns->at(guns->rows.find(weapon), 0).value.flag();
            // Past the 24 inches of morning sight a lone die is lost to area fire, and there is no volley.
            const auto range = std::min(ranges->at(row, 1).value.number(), Number(24));
            const Inputs worst{{"firer.weapon", weapon},   {"firer.arm", isGun ? "artillery" : "infantry"},
                               {"firer.firing", "1"},      {"firer.quality", "green"},
                               {"firer.morale", "shaken"}, {"firer.formation", "column"},
                               {"firer.cover", "farm"},    {"target.cover", "heavy-works"},
                               {"range", range.toString()}};
            QCOMPARE(chanceOfLoss(worst), 1 / 36.0);
        }
    }

    void needsTheTopFewThrowsForALuckyShot() {
        // 12 on two dice; 16 or more on three, which 6 + 3 + 1 throws give; 20 or more on four, 35 + 20 + 10 + 4 + 1.
        QCOMPARE(chanceWith(2, -11), 1 / 36.0);
        QCOMPARE(chanceWith(3, -11), 10 / 216.0);
        QCOMPARE(chanceWith(4, -11), 70 / 1296.0);
    }

    void cutsUpAnAttackInTheAbatis() {
        // Two dice with +2 for works, +1 for elite and +1 for disorder need a 7, from either edge of the abatis.
        for (const auto* range : {"3", "6"}) {
            QCOMPARE(chanceOfLoss({{"range", range},
                                   {"firer.figures", "4"},
                                   {"firer.quality", "elite"},
                                   {"firer.cover", "heavy-works"},
                                   {"target.formation", "disorder"}}),
                     21 / 36.0);
        }
    }
};

BREVET_TEST(FieldVolleysTest)

} // namespace brevet::tests

#include "volley_domain_test.moc"
