#include "rules/book/overlay.h"
#include "tests/support/engine/table.h"

namespace brevet::tests {

class OverlayTest : public QObject {
    Q_OBJECT

    static OverlaidBook overlaid(const std::string& blocks, const std::string& special = "") {
        auto texts = tinyBook(special);
        texts.insert(texts.begin() + 1, {Layer::Rules, "charts.toml", R"(format = 1
choice = [{ id = "gun", options = ["musket", "rifle", "bow"] }]
total = [{ id = "drm", takes = ["unit: unit"] }]
modifier = [{ id = "weak", to = "drm", when = "unit.figures < 3", value = -1, basis = "house" }]
definition = [{ id = "best", value = "reach('rifle').far" }]
[[chart]]
id = "reach"
rows_by = "gun"
type = "distance"
columns = [{ id = "near" }, { id = "far" }]
basis = "printed"
rows = [{ id = "rifle", cells = [2, 8] }, { id = "*", cells = [1, "-"] }]
[[chart]]
id = "loss"
rows_by = "int"
basis = "printed"
rows = [{ id = "low", up_to = 3, value = 0 }, { id = "mid", up_to = 6, value = 1 }, { id = "high", value = 2 }]
)"});
        texts.push_back({Layer::Overlay, "mine.toml", "format = 1\nrules = 'tiny'\n" + blocks});
        Problems problems;
        return loadOverlaid(texts, problems);
    }

    /// Each cell as its value and the first letter of its basis.
    static QString cellsOf(const OverlaidBook& loaded, std::size_t chart) {
        QStringList cells;
        for (const auto& cell : loaded.book->charts.at(chart).cells) {
            cells << QString::fromStdString(writtenValue(cell.value, {}, *loaded.book) + idOf(cell.basis).front());
        }
        return cells.join(' ');
    }

private Q_SLOTS:
    void changesOneCellOfASharedRow() {
        const auto loaded = overlaid("cell = [{ chart = 'reach', row = 'bow', column = 'far', value = '4 1/2' }]");
        QCOMPARE(cellsOf(loaded, 0), "2p 8p 1p -p 1p 4.5m");
        QVERIFY(loaded.skipped.empty());
    }

    void startsANewOptionWithHouseCopies() {
        const auto loaded = overlaid(
            "option = [{ choice = 'gun', id = 'bow', drop = true }, { choice = 'gun', id = 'sling', like = 'bow' }]");
        QCOMPARE(cellsOf(loaded, 0), "2p 8p 1p -p 1h -h");
        QCOMPARE(loaded.book->charts[0].rows.headings.back().id, "sling");
    }

    void neverCallsAMovedBandPrinted() {
        QCOMPARE(cellsOf(overlaid("rows = [{ chart = 'loss', headings = [{ id = 'low', up_to = 3 }, "
                                  "{ id = 'new', up_to = 5 }, { id = 'mid', up_to = 6 }, { id = 'high' }] }]"),
                         1),
                 "0p 1h 1m 2p");
    }

    void skipsOnlyWhatDoesNotFit() {
        const auto loaded = overlaid(R"(
option = [{ choice = "gun", id = "rifle", drop = true }]
columns = [{ chart = "reach", headings = [{ id = "near" }] }]
modifier = [{ id = "odd", to = "drm", when = "unit.colour", value = 1 }, { id = "big", to = "drm", value = 2 }]
cell = [
  { chart = "gone", row = "low", column = "value", value = 1 },
  { chart = "loss", row = "gone", column = "value", value = 1 },
  { chart = "loss", row = "low", column = "value", value = "many" },
  { chart = "loss", row = "high", column = "value", value = 5 },
  { row = "weak", column = "drm", value = -3 },
  { chart = "loss", row = "mid", colum = "value", value = 5 },
])");
        QCOMPARE(loaded.skipped.size(), 6U);
        QCOMPARE(loaded.unread.size(), 2U);
        QCOMPARE(cellsOf(loaded, 1), "0p 1p 5m");
        const auto& modifiers = loaded.book->totals[0].modifiers;
        QCOMPARE(modifiers.size(), 2U);
        QVERIFY(modifiers[0].cell.value == Number(-3) && modifiers[0].cell.basis == Basis::Mine);
    }

    void loadsWhateverTheFileHolds() {
        for (const auto* text : {"[[cell", "cell = 3", "cell = [[1]]", "rows = [{ chart = 'loss', headings = [] }]",
                                 "rows = [{ chart = 'loss', headings = [{ id = 'a' }, { id = 'b', up_to = 1 }] }]",
                                 "option = [{ choice = 'scale', id = '54mm' }]"}) {
            const auto loaded = overlaid(text);
            QVERIFY2(loaded.book && loaded.unread.size() + loaded.skipped.size() > 0, text);
            QCOMPARE(cellsOf(loaded, 1), "0p 1p 2p");
        }
    }

    void leavesAScenariosOwnChartToChangesMadeForIt() {
        const std::string special =
            "chart = [{ id = 'loss', rows_by = 'int', basis = 'house', rows = [{ id = 'high', value = 7 }] }]";
        const std::string cell = "[[cell]]\nchart = 'loss'\nrow = 'high'\ncolumn = 'value'\nvalue = 3\n";
        QCOMPARE(cellsOf(overlaid(cell, special), 1), "7h");
        QCOMPARE(cellsOf(overlaid(cell + "scenario = 'tiny'", special), 1), "3m");
        QCOMPARE(cellsOf(overlaid(cell + "scenario = 'other'", special), 1), "7h");
    }

    void readsBackWhatItWrites() {
        const Overlay overlay{
            "tiny",
            {{.kind = ChartChange::Kind::Option, .address = {"gun", "a"}, .label = "3\" Zünd'\\\n[x]"},
             {.kind = ChartChange::Kind::Rows, .address = {"loss"}, .headings = {{"a", "", "-2.5"}, {"b"}}},
             {.address = {"loss", "1", "value"}, .value = "1/3"},
             {.address = {"", "weak", "drm"}, .value = "-0.125", .scenario = "tiny"}}};
        Problems problems;
        QVERIFY(readOverlay({Layer::Overlay, "mine.toml", writeOverlay(overlay)}, problems).changes == overlay.changes);
        QVERIFY(problems.empty());
    }
};

BREVET_TEST(OverlayTest)

} // namespace brevet::tests

#include "overlay_test.moc"
