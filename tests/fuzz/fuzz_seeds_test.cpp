#include "tests/fuzz/targets.h"
#include "tests/support/app/cli.h"

namespace brevet::tests {

class FuzzSeedsTest : public QObject {
    Q_OBJECT

private Q_SLOTS:
    /// From a seed that is refused, a fuzzer never reaches the code behind the parser.
    void everySeedIsUnderstood() {
        for (const auto& [name, target] : fuzzTargets()) {
            const QString seeds =
                readFile(BREVET_SOURCE_DIR "/tests/fuzz/seeds/" + QString::fromStdString(name) + ".txt");
            QVERIFY2(!seeds.isEmpty(), name.c_str());
            for (const auto& seed : seeds.trimmed().split("\n\n")) {
                QVERIFY2(target(seed.toStdString()), qPrintable(seed));
            }
        }
    }
};

BREVET_TEST(FuzzSeedsTest)

} // namespace brevet::tests

#include "fuzz_seeds_test.moc"
