#include "app/report/paper/pages.h"
#include "tests/support/app/cli.h"
#include "tests/support/app/pdf.h"

#include <QImage>
#include <QPainter>
#include <QRandomGenerator>

namespace brevet::tests {

class PaperLayoutTest : public QObject {
    Q_OBJECT

    /// Row n reads "nAn filler… nZn".
    static paper::Document numberedRows(const QList<int>& fillerLines) {
        paper::Table table{.caption = "Caption", .columns = {{"Heading", paper::Column::Fit::Rest}}};
        for (const int lines : fillerLines) {
            paper::Box box(QString("nA%1n").arg(table.rows.size()));
            box.lines.insert(box.lines.end(), static_cast<std::size_t>(lines), {"filler"});
            box.lines.push_back({QString("nZ%1n").arg(table.rows.size())});
            table.rows.push_back({{box}});
        }
        return {{"Title", "Subtitle", "Footnote", {table}}};
    }

    QStringList readBack(const paper::Document& document, QPageSize::PageSizeId size = QPageSize::A4) {
        writeFile(path_, paper::asPdf(paper::layOut(document, QPageSize(size))));
        return pdfPages(path_);
    }

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("sheet.pdf");

private Q_SLOTS:
    void keepsRowsWholeUnderRepeatedHeadings_data() {
        QTest::addColumn<int>("size");
        QTest::addColumn<QString>("points");
        QTest::newRow("A4") << int{QPageSize::A4} << "595 x 842 pts";
        QTest::newRow("Letter") << int{QPageSize::Letter} << "612 x 792 pts";
    }
    void keepsRowsWholeUnderRepeatedHeadings() {
        QFETCH(int, size);
        QFETCH(QString, points);
        QRandomGenerator random(1864);
        QList<int> heights(60);
        std::ranges::generate(heights, [&] { return random.bounded(25); });
        const auto pages = readBack(numberedRows(heights), static_cast<QPageSize::PageSizeId>(size));
        VERIFY_CONTAINS(pdfInfo(path_), points);
        QVERIFY(pages.size() > 10);
        for (qsizetype page = 0; page < pages.size(); ++page) {
            VERIFY_CONTAINS(pages[page], page == 0 ? "Title Subtitle Caption Heading nA"
                                                   : "Title Subtitle Caption (continued) Heading nA");
            QVERIFY(pages[page].endsWith(QString("n Footnote Page %1 of %2").arg(page + 1).arg(pages.size())));
        }
        for (qsizetype row = 0; row < heights.size(); ++row) {
            const QString whole =
                QString("nA%1n ").arg(row) + QString("filler ").repeated(heights[row]) + QString("nZ%1n").arg(row);
            QCOMPARE(pages.filter(whole).size(), 1);
        }
    }

    void splitsOnlyARowTallerThanAPageAndLosesNothing() {
        const auto pages = readBack(numberedRows({1, 200, 1}));
        QVERIFY(pages.size() >= 3);
        QCOMPARE(pages.join(' ').count("filler"), 202);
        QCOMPARE(pages.filter("Heading").size(), pages.size());
        VERIFY_CONTAINS(pages.last(), "nZ1n nA2n filler nZ2n");
    }

    void leavesNoHeadingAtTheFootOfAPage() {
        for (int lines = 50; lines < 66; ++lines) {
            auto document = numberedRows({lines});
            document.front().blocks.emplace_back(paper::Text{"Section", paper::Style::Section});
            document.front().blocks.emplace_back(paper::Table{
                .caption = "Next", .columns = {{}}, .rows = {{{QString("Band")}, true}, {{QString("Row")}}}});
            int together = 0;
            for (const auto& page : paper::layOut(document, QPageSize(QPageSize::A4)).pages) {
                const auto has = [&](const char* words) {
                    return std::ranges::count(page, QString(words), &paper::Mark::words) == 1;
                };
                together += has("Section") && has("Next") && has("Band") && has("Row") ? 1 : 0;
            }
            QCOMPARE(together, 1);
        }
    }

    void wrapsAnEndlessWordAndAWideTableInsideTheMargins() {
        paper::Table table{.columns = std::vector<paper::Column>(14, {"Heading"}), .rows = {{}}};
        table.rows.front().cells.assign(14, QString(40, 'W'));
        const auto pages = paper::layOut({{QString(90, 'M'), "", "", {paper::Text{QString(300, 'W')}, table}}},
                                         QPageSize(QPageSize::A4));
        QImage picture(pages.size() / 10, QImage::Format_Grayscale8);
        picture.fill(Qt::white);
        const auto blank = picture.copy();
        QPainter painter(&picture);
        painter.scale(0.1, 0.1);
        paper::paintPage(painter, pages.pages.front());
        painter.end();
        const QRect margin(picture.width() - 38, 0, 38, picture.height());
        QVERIFY(picture != blank);
        QCOMPARE(picture.copy(margin), blank.copy(margin));
    }

    void numbersEachHandoutOnItsOwn() {
        auto document = numberedRows({50, 50});
        document.push_back(numberedRows({1}).front());
        const auto pages = readBack(document);
        QCOMPARE(pages.size(), 3);
        VERIFY_CONTAINS(pages[1], "Page 2 of 2");
        VERIFY_CONTAINS(pages[2], "Page 1 of 1");
    }
};

BREVET_TEST(PaperLayoutTest)

} // namespace brevet::tests

#include "paper_layout_test.moc"
