#include "app/report/printout.h"
#include "forms/paper/print_job.h"
#include "tests/support/app/cli.h"
#include "tests/support/app/pdf.h"
#include "tests/support/window/print_server.h"

#include <QProcess>

namespace brevet::tests {

// Nothing here opens a QPrinter, which would ask the machine's print service for its printers.
class PrintJobTest : public QObject {
    Q_OBJECT

    /// The numbers printed on the file's pages, with a dash for a blank one.
    static QString numbersIn(const QString& path) {
        QProcess poppler;
        poppler.start("pdftotext", {path, "-"});
        poppler.waitForFinished();
        QString numbers;
        for (const auto& page : QString::fromUtf8(poppler.readAll()).chopped(1).split('\f')) {
            numbers += page.contains("Leaf") ? page.section("Leaf", 1).left(1) : QString("-");
        }
        return numbers;
    }
    [[nodiscard]] QString numbersIn(const QByteArray& pdf) const {
        writeFile(path_, pdf);
        return numbersIn(path_);
    }
    [[nodiscard]] QString outcomeOf(const PrintChoices& choices, const JobProgress& progress = {}) const {
        Delivery delivery;
        const auto failure = failureOf([&] {
            auto job = jobFor(five_, choices);
            job.patience = {};
            delivery = submit(job, progress);
        });
        if (!failure.empty()) {
            return "Failed: " + Speech().text(failure);
        }
        return (delivery.isStuck ? "Stuck: " : "") + Speech().text(delivery.words);
    }

    QTemporaryDir folder_;
    QString path_ = folder_.filePath("pages.pdf");
    paper::Pages five_{QPageSize(QPageSize::A4), "Five leaves"};
    PrintChoices usual_{.printer = "Club", .sheet = {QPageSize(QPageSize::A4), QPageLayout::Portrait, {}}};

private Q_SLOTS:
    void initTestCase() {
        for (int number = 1; number <= 5; ++number) {
            five_.pages.push_back({{.from = {500, 500}, .words = QString("Leaf%1").arg(number)}});
        }
    }

    void aFileHasThePagesChosen() {
        const auto printed = [&](const paper::PrintOrder& order) {
            printToFile(five_, {.file = path_, .sheet = usual_.sheet, .order = order});
            return numbersIn(path_);
        };
        const auto some = QPageRanges::fromString("2-3");
        QCOMPARE(printed({}), "12345");
        QCOMPARE(printed({.ranges = some}), "23");
        QCOMPARE(printed({.ranges = QPageRanges::fromString("1,4-9")}), "145");
        QCOMPARE(printed({.ranges = some, .lastFirst = true}), "32");
        QCOMPARE(printed({.ranges = some, .copies = 2}), "2323");
        QCOMPARE(printed({.ranges = some, .copies = 2, .collated = false}), "2233");
        QCOMPARE(printed({.collated = false, .twoSided = true}), "12345");
        QCOMPARE(printed({.lastFirst = true, .twoSided = true}), "-54321");
        QCOMPARE(printed({.copies = 2, .twoSided = true}), "12345-12345-");
        QCOMPARE(printed({.copies = 2, .collated = false, .twoSided = true}), "121234345-5-");
        VERIFY_CONTAINS(refusalOf([&] { printed({.ranges = QPageRanges::fromString("9")}); }), "only 5 pages");
    }

    void aFileHasThePaperChosen() {
        printToFile(five_, {.file = path_, .sheet = {QPageSize(QPageSize::Letter), QPageLayout::Landscape, {}}});
        VERIFY_CONTAINS(pdfInfo(path_), "792 x 612");
    }

    void theQueueIsToldEachChoiceOnce() {
        PrintServer server({});
        auto choices = usual_;
        choices.order = {.ranges = QPageRanges::fromString("2-3"), .lastFirst = true, .copies = 3, .twoSided = true};
        choices.queueOptions = {{"page-ranges", "2-3"}, {"number-up", "2"}};
        QCOMPARE(outcomeOf(choices), "Club has taken all the pages.");
        const auto heard = server.finish();
        QCOMPARE(numbersIn(heard.document), "32");
        QVERIFY(!heard.attributes.contains("page-ranges"));
        QCOMPARE(heard.attributes["copies"], "3");
        QCOMPARE(heard.attributes["multiple-document-handling"], "separate-documents-collated-copies");
        QCOMPARE(heard.attributes["sides"], "two-sided-long-edge");
        QCOMPARE(heard.attributes["number-up"], "2");
        QCOMPARE(heard.attributes["media"], "A4");
        QCOMPARE(heard.attributes["job-name"], "Five leaves");
    }

    void choicesThatQtGivesOnlyToCupsAreKept() {
        auto choices = usual_;
        choices.order.lastFirst = true;
        choices.queueOptions = {{"page-ranges", "1-4"}, {"page-set", "odd"}};
        const auto job = jobFor(five_, choices);
        QCOMPARE(numbersIn(job.pdf), "31");
        QVERIFY(!job.options.contains("page-set"));
    }

    void saysWhatBecameOfTheJob() {
        const auto outcomeUnder = [&](const PrintServer::Conduct& conduct) {
            const PrintServer server(conduct);
            return outcomeOf(usual_);
        };
        QCOMPARE(outcomeUnder({.refuses = IPP_OP_CREATE_JOB}), "Failed: Club refused the job. Not today.");
        QCOMPARE(outcomeUnder({.refuses = IPP_OP_SEND_DOCUMENT}), "Failed: Club refused the job. Not today.");
        QCOMPARE(outcomeUnder({.jobState = IPP_JSTATE_ABORTED}), "Failed: Club did not finish the job. Filter failed.");
        QCOMPARE(outcomeUnder({.jobState = IPP_JSTATE_PENDING, .printerState = IPP_PSTATE_STOPPED}),
                 "Stuck: Club is stopped. The job waits in its queue.");
        QCOMPARE(outcomeUnder({.jobState = IPP_JSTATE_HELD}), "Stuck: The job is on hold in the queue of Club.");
        QCOMPARE(outcomeUnder({.jobState = IPP_JSTATE_PROCESSING}), "The job is in the queue of Club.");
        PrintServer stopped({});
        stopped.finish();
        VERIFY_CONTAINS(outcomeOf(usual_), "Failed: The print service does not answer");
    }

    void anEarlyCancelSendsNothing() {
        PrintServer server({});
        std::stop_source stop;
        stop.request_stop();
        QCOMPARE(outcomeOf(usual_, JobProgress(stop.get_token())), "Failed: Cancelled.");
        QVERIFY(server.finish().attributes.isEmpty());
    }

    void aLateCancelTakesTheJobBackOrSaysThatItCannot() {
        const auto cancelledUnder = [&](PrintServer::Conduct conduct) {
            std::stop_source stop;
            conduct.onDocument = [&] { stop.request_stop(); };
            PrintServer server(conduct);
            const auto outcome = outcomeOf(usual_, JobProgress(stop.get_token()));
            return QString(outcome + (server.finish().cancelled ? " (withdrawn)" : ""));
        };
        QCOMPARE(cancelledUnder({.jobState = IPP_JSTATE_PENDING}),
                 "Failed: Cancelled. Pages that Club already has may still come out. (withdrawn)");
        const QString tooLate = "Failed: The job could not be taken back. Stop it at Club itself.";
        QCOMPARE(cancelledUnder({.refuses = IPP_OP_CANCEL_JOB, .jobState = IPP_JSTATE_PENDING}), tooLate);
        QCOMPARE(cancelledUnder({}), tooLate);
    }

    void theUsualPaperIsThatOfTheLocaleForPaper() {
        const auto under = [](const char* all, const char* paper, const char* language) {
            const QMap<QByteArray, QByteArray> wanted{{"LC_ALL", all}, {"LC_PAPER", paper}, {"LANG", language}};
            auto before = wanted;
            for (const auto& [name, value] : wanted.asKeyValueRange()) {
                before[name] = qgetenv(name.constData());
                qputenv(name.constData(), value);
            }
            const auto size = usualPaper();
            for (const auto& [name, value] : before.asKeyValueRange()) {
                qputenv(name.constData(), value);
            }
            return size;
        };
        QCOMPARE(under("", "en_GB.UTF-8", "en_US.UTF-8"), QPageSize::A4);
        QCOMPARE(under("", "en_US.UTF-8", "de_DE.UTF-8"), QPageSize::Letter);
        QCOMPARE(under("fr_FR@euro", "en_US.UTF-8", "en_US.UTF-8"), QPageSize::A4);
        QCOMPARE(under("", "", "fr_CA.UTF-8"), QPageSize::Letter);
        QCOMPARE(under("", "C.UTF-8", "en_US.UTF-8"), QPageSize::A4);
    }
};

BREVET_TEST(PrintJobTest)

} // namespace brevet::tests

#include "print_job_test.moc"
