#include "rules/dice/dice_cup.h"
#include "tests/support/registry.h"

#include <boost/math/distributions/chi_squared.hpp>

namespace brevet::tests {

class FairDiceTest : public QObject {
    Q_OBJECT

    /// Faces from 0, drawn as a game draws them: each action starts a generator at the position that the last left.
    static std::vector<int> throwsOf(int sides, int count, int diceInAnAction) {
        DiceStream stream{static_cast<std::uint64_t>(sides)};
        std::vector<int> faces;
        while (std::ssize(faces) < count) {
            DiceCup cup({.stream = stream});
            for (const int face : cup.cast({.pools = {{.count = diceInAnAction, .sides = sides}}}).faces) {
                faces.push_back(face - 1);
            }
            stream.position = cup.streamPosition();
        }
        return faces;
    }

    /// Pearson's test at 1 in 10,000 in each tail: dice can also be too even.
    static bool looksUniform(const std::vector<int>& draws, int cells) {
        std::vector<int> counts(static_cast<std::size_t>(cells));
        for (const int draw : draws) {
            ++counts.at(static_cast<std::size_t>(draw));
        }
        const double expected = static_cast<double>(draws.size()) / cells;
        double statistic = 0;
        for (const int count : counts) {
            statistic += (count - expected) * (count - expected) / expected;
        }
        const double chance = cdf(boost::math::chi_squared(cells - 1), statistic);
        return chance > 1e-4 && chance < 1 - 1e-4;
    }

    /// Pairs that do not overlap, so that they are independent if the dice are.
    static std::vector<int> pairsOf(const std::vector<int>& faces, int sides) {
        std::vector<int> pairs;
        for (std::size_t at = 1; at < faces.size(); at += 2) {
            pairs.push_back(faces[at - 1] * sides + faces[at]);
        }
        return pairs;
    }

private Q_SLOTS:
    void eachDieIsUniformAndHasNoMemory_data() {
        QTest::addColumn<int>("sides");
        for (const int sides : {2, 3, 4, 6, 8, 10, 12, 20, 100}) {
            QTest::addRow("d%d", sides) << sides;
        }
    }

    void eachDieIsUniformAndHasNoMemory() {
        QFETCH(int, sides);
        const auto faces = throwsOf(sides, std::max(30001, 10 * sides * sides), 199);
        QVERIFY(looksUniform(faces, sides));
        QVERIFY(looksUniform(pairsOf(faces, sides), sides * sides));

        // One die an action tries the seeding alone. A d100 is paired by its tens, to keep this quick.
        auto firsts = throwsOf(sides, sides < 20 ? 1501 : 4001, 1);
        QVERIFY(looksUniform(firsts, sides));
        const int bands = sides == 100 ? 10 : sides;
        std::ranges::for_each(firsts, [&](int& face) { face /= sides / bands; });
        QVERIFY(looksUniform(pairsOf(firsts, bands), bands * bands));
    }

    void theTestCatchesLoadedAndStickyDice() {
        auto loaded = throwsOf(6, 30000, 200);
        auto sticky = loaded;
        for (std::size_t at = 1; at < loaded.size(); at += 20) {
            loaded[at] = 5;
            sticky[at] = sticky[at - 1];
        }
        QVERIFY(!looksUniform(loaded, 6));
        QVERIFY(!looksUniform(pairsOf(sticky, 6), 36));
    }
};

BREVET_TEST(FairDiceTest)

} // namespace brevet::tests

#include "fair_dice_test.moc"
