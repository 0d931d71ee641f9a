#include "tests/support/engine/table.h"

namespace brevet::tests {

class DealTest : public QObject {
    Q_OBJECT

    const std::string lots = R"toml(
field = [{ id = 'lot', type = 'int', on = 'marker' }]
[[procedure]]
id = 'draw-lots'
inputs = [{ id = 'places', type = 'int' }, { id = 'lots', type = 'int' }]
step = [{ do = ["create marker(name = 'Straw') for n in range(places)", "deal range(lots) to markers.lot"] }]
result = [{ id = 'first', when = 'first(markers).lot > 0' }, { id = 'other' }]
)toml";

private Q_SLOTS:
    void eachPlaceIsAsLikelyAsAnother() {
        QCOMPARE(Table(lots).odds("draw-lots", {{"places", "7"}, {"lots", "2"}})["first"], "2/7");
    }

    void tooManyOrdersHaveNoOddsButAreStillDealt() {
        Table table(lots);
        const Inputs inputs{{"places", "40"}, {"lots", "30"}};
        VERIFY_CONTAINS(refusalOf([&] { std::ignore = table.odds("draw-lots", inputs); }), "too many outcomes");
        table.resolve("draw-lots", inputs);
        QCOMPARE(table.ask("sum(markers.lot)"), "465");
    }

    void moreThanThereArePlacesForIsRefused() {
        const Inputs inputs{{"places", "2"}, {"lots", "3"}};
        VERIFY_CONTAINS(refusalOf([&] { std::ignore = Table(lots).odds("draw-lots", inputs); }), "more to deal");
        VERIFY_CONTAINS(refusalOf([&] { Table(lots).resolve("draw-lots", inputs); }), "more to deal");
    }
};

BREVET_TEST(DealTest)

} // namespace brevet::tests

#include "deal_test.moc"
