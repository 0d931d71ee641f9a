#include "app/report/printout.h"
#include "tests/support/app/cli.h"
#include "tests/support/app/pdf.h"

#include <QDir>
#include <QJsonDocument>
#include <QTextDocumentFragment>
#include <QXmlStreamReader>

namespace brevet::tests {

class PrintoutTest : public QObject {
    Q_OBJECT

    /// Saves what the line prints, and returns the file's path.
    static QString saved(const CliGame& game, const QString& line, const QString& name) {
        const auto path = game.folder.filePath(name);
        game(line + " -o " + quoted(path));
        return path;
    }
    static QString words(const CliGame& game, const QString& line) { return game.text(line).simplified(); }
    static QString textOfFile(const QString& path) { return QString::fromUtf8(readFile(path)); }

    /// The printed example's margin of 2 costs the 4th Texas one of its six figures in turn 1.
    static void fightTwoTurns(const CliGame& game) {
        const auto played = runCli(game.withPath("play"), "next --skip\n"
                                                          "note earlier-remark\n"
                                                          "do impact 22nd-usct 4th-texas --result margin=2\n"
                                                          "next --skip --turn\n"
                                                          "next --skip --turn\n"
                                                          "set 1st-usct figures=0\n"
                                                          "set 37th-usct figures=5\n"
                                                          "undo\n"
                                                          "do capture height-1 union\n"
                                                          "note later-remark\n");
        QCOMPARE(played.err, "");
    }

    CliGame fought_{"new-market-heights pickets=no --seed 1"};

private Q_SLOTS:
    void initTestCase() { fightTwoTurns(fought_); }

    void printsOneTurnOnEitherPaper() {
        for (const auto& [paper, points] : {std::pair("a4", "595 x 842"), std::pair("letter", "612 x 792")}) {
            const auto path = saved(fought_, QString("log --turn 1 --paper ") + paper, "turn.pdf");
            VERIFY_CONTAINS(pdfInfo(path), points);
            const auto text = pdfText(path);
            for (const auto* part : {"New Market Heights", "Turn 1, 05:00", "earlier-remark", "Page 1 of 1"}) {
                VERIFY_CONTAINS(text, part);
            }
            VERIFY_LACKS(text, "later-remark");
            VERIFY_LACKS(text, "MMP of");
        }
        const auto full = pdfText(saved(fought_, "log --full --trail", "full.pdf"));
        VERIFY_CONTAINS(full, "Heavy works -4");
        VERIFY_CONTAINS(full, "[undone]");
    }

    void marksWhatRestsOnAHouseValue() {
        const CliGame game("new-market-heights pickets=no --seed 1");
        game("do morale 37th-usct --dice 5,5");
        VERIFY_CONTAINS(pdfText(saved(game, "log", "log.pdf")), "37th USCT passes its morale check. [called] [house]");
        VERIFY_CONTAINS(pdfText(saved(game, "log --full", "log.pdf")), "Trained (BMP) 5 [house]");
    }

    void sumsUpEachTurnsLossesButNotUndoneOnes() {
        const auto text = pdfText(saved(fought_, "log", "log.pdf"));
        VERIFY_CONTAINS(text, "Losses in turn 1 Unit Figures lost Remaining Fate Confederate 1 4th Texas 1 5 ");
        VERIFY_CONTAINS(text, "Fate Union 6 1st USCT 6 0 Removed [house]");
    }

    void countsNeitherASplitNorASetUpEditAsALoss() {
        const CliGame game("new-market-heights pickets=no --seed 1");
        game("set 1st-usct figures=4");
        game("next --skip");
        game("split 22nd-usct figures=3 name=Wing");
        const auto text = textOfFile(saved(game, "log", "log.txt"));
        VERIFY_CONTAINS(text, "No losses.");
        VERIFY_LACKS(text, "Figures lost");
    }

    void keepsUsersTextAsText() {
        const CliGame game("new-market-heights pickets=no --seed 1");
        const QStringList awkward{"Hood's \"A\" & <b>B</b>", "=1+1", "{x}", "%1", "Müller", "@x", "-2", "+3"};
        {
            Game open(game.path);
            open.act(act::Set{.subject = "4th-texas", .inputs = {{"name", awkward[0].toStdString()}}});
            for (const auto& text : awkward) {
                open.act({act::Note{}, text.toStdString()});
            }
        }
        const auto pdf = pdfText(saved(game, "log", "log.pdf"));
        const auto html = textOfFile(saved(game, "log", "log.html"));
        const auto plain = textOfFile(saved(game, "log", "log.txt"));
        const auto json = QJsonDocument::fromJson(readFile(saved(game, "log", "log.json"))).object();
        VERIFY_HAS(json, "format=1");
        int entry = 2;
        for (const auto& text : awkward) {
            VERIFY_CONTAINS(pdf, text);
            VERIFY_CONTAINS(plain, text);
            VERIFY_CONTAINS(QTextDocumentFragment::fromHtml(html).toPlainText(), text);
            QCOMPARE(json["entries"][entry++]["summary"].toString(), text);
        }
        VERIFY_LACKS(html, "<b>");
        const auto csv = textOfFile(saved(game, "log", "log.csv"));
        for (const auto* cell :
             {",\"Hood's \"\"A\"\" & <b>B</b>\",", ",'=1+1,", ",{x},", ",%1,", ",Müller,", ",'@x,", ",'-2,", ",'+3,"}) {
            VERIFY_CONTAINS(csv, cell);
        }
        for (const QString sheet : {"status", "briefing"}) {
            VERIFY_LACKS(textOfFile(saved(game, "print " + sheet, "sheet.html")), "<b>");
            VERIFY_CONTAINS(pdfText(saved(game, "print " + sheet, "sheet.pdf")), "<b>B</b>");
        }
    }

    void refusesWithTheCause() {
        const auto into = [&](const char* name) { return " -o " + quoted(fought_.folder.filePath(name)); };
        VERIFY_CONTAINS(fought_.refusal("log" + into("log.doc")), ".pdf, .html, .txt, .csv, .json");
        VERIFY_CONTAINS(fought_.refusal("print status" + into("status.csv")), "must end in");
        VERIFY_CONTAINS(fought_.refusal("log --paper a3" + into("log.pdf")), "a4 or letter");
        VERIFY_CONTAINS(fought_.refusal("log --turn 9" + into("log.csv")), "not reached turn 9");
        VERIFY_CONTAINS(fought_.refusal("log" + into("nowhere/log.pdf")), "cannot be written");
        VERIFY_CONTAINS(fought_.refusal("print timeline --for union"), "umpire only");
        VERIFY_CONTAINS(fought_.refusal("print statos"), "status");
        QVERIFY(QDir(fought_.folder.path()).mkdir("folder.pdf"));
        VERIFY_CONTAINS(fought_.refusal("log" + into("folder.pdf")), "not an ordinary file");
    }

    void neverReplacesAGame() {
        const auto before = readFile(fought_.path);
        QStringList paths{fought_.path, fought_.folder.filePath("copy.txt")};
        QVERIFY(QFile::copy(fought_.path, paths.back()));
#ifdef Q_OS_UNIX
        paths << fought_.folder.filePath("link.pdf");
        QVERIFY(QFile::link(fought_.path, paths.back()));
#endif
        for (const auto& path : paths) {
            VERIFY_CONTAINS(fought_.refusal("log -o " + quoted(path)), "is a game file");
            QCOMPARE(readFile(path), before);
        }
    }

    void aCancelledExportLeavesTheEarlierFile() {
        const Game game(fought_.path);
        for (const auto& format : formatsOf("log")) {
            const auto path = fought_.folder.filePath("kept." + format);
            writeFile(path, "earlier");
            QList<double> shares;
            std::stop_source stop;
            const JobProgress stopLate(stop.get_token(), [&](double share) {
                shares << share;
                if (share >= 0.9) {
                    stop.request_stop();
                }
            });
            QVERIFY_THROWS_EXCEPTION(JobCancelled, savePrintout(game, {.viewer = Viewer::umpire()}, path, stopLate));
            QVERIFY(shares.size() > 3 && std::ranges::is_sorted(shares));
            QCOMPARE(readFile(path), "earlier");
        }
    }

    void statusSheetHasWhatPlayOnPaperNeeds() {
        const auto text = words(fought_, "print status");
        for (const auto* part : {"Union holds 1 of the 2 heights", "Height 1 Union", "4th Texas 5 fig. Disorder",
                                 "Infantry, Elite, Rifle muskets", "Due now Release: Pond's Brigade",
                                 "Last turn: Turn 7, 08:00", "Arrival (roll): Benning's Brigade"}) {
            VERIFY_CONTAINS(text, part);
        }
    }

    void timelineFollowsTheClockAndTheOptions() {
        const auto standard = words(CliGame("new-market-heights"), "print timeline");
        const auto third = standard.section("Turn 3, 06:00", 1).section("Turn 4", 0, 0);
        VERIFY_CONTAINS(third, "Visibility 18\"");
        VERIFY_CONTAINS(third,
                        "Confederate active From this turn on, while it applies: Arrival (roll): Benning's Brigade");
        VERIFY_CONTAINS(standard, "Turn 7, 08:00 · Last turn");
        QCOMPARE(standard.count("Arrival (roll)"), 1);
        VERIFY_LACKS(standard, "Foster");
        const auto expanded = words(CliGame("new-market-heights expanded=yes"), "print timeline");
        VERIFY_CONTAINS(expanded, "Turn 2, 05:30 · Visibility 12\" Union active Foster's arrival");
        VERIFY_CONTAINS(expanded, "Turn 9, 09:00 · Last turn");
        VERIFY_LACKS(expanded, "Arrival (roll)");
    }

    void timelineOfAnOpenEndedGameReachesItsLateRules() {
        const auto text = words(CliGame("brices-cross-roads"), "print timeline");
        VERIFY_CONTAINS(text.section(", 13:00", 1).section("Turn ", 0, 0), "Infantry arrival (roll)");
    }

    void labelsBearTheNumbersThatNameTheUnits() {
        const auto text = words(fought_, "print labels --for confederate");
        VERIFY_CONTAINS(text, QString("%1 4th Texas").arg(fought_.fields("4th-texas")["number"].toInt()));
        VERIFY_LACKS(text, "USCT");
    }

    void referenceMarksHouseValues() {
        const auto text = words(fought_, "print reference");
        for (const auto* part :
             {"Elite 3 Veteran 4 Trained 5† Green 6†", "In disorder +2 ", "Shaken +1† ", "Impact Each side throws 2d6",
              "up to 05:30 12\"", "† A house value", "A gun section counts as two figures†"}) {
            VERIFY_CONTAINS(text, part);
        }
    }

    void reportIsOneSelfContainedPage() {
        const CliGame game("new-market-heights pickets=no --seed 1");
        fightTwoTurns(game);
        game("end");
        const auto text = words(game, "print report");
        for (const auto* part :
             {"Confederate victory", "1st USCT 360 0 Removed", "4th Texas 60 300", "Height 1 is now in Union hands."}) {
            VERIFY_CONTAINS(text, part);
        }
        VERIFY_CONTAINS(text, "Set-up 0 0 1 0 60 2 0 60 3 360 60");
        const auto html = textOfFile(saved(game, "print report", "report.html"));
        VERIFY_CONTAINS(html, "<svg");
        for (const auto* outside : {"src=", "href=", "url(", "<script"}) {
            VERIFY_LACKS(html, outside);
        }
        QXmlStreamReader reader(html);
        while (!reader.atEnd()) {
            reader.readNext();
        }
        QVERIFY2(!reader.hasError(), qPrintable(reader.errorString()));
    }

    /// Two games that differ only in Confederate secrets must give the Union the very same pages.
    void aSidesPagesDoNotDependOnTheOthersSecrets() {
        const CliGame one("new-market-heights --seed 1");
        const CliGame other("new-market-heights --seed 2");
        one("next --skip");
        other("next --skip");
        other("set 4th-texas figures=2");
        other("set 2nd-georgia figures=1 name=Ghosts");
        other("note secret-remark");
        other("do morale 1st-texas --dice 1,1");
        VERIFY_CONTAINS(words(other, "print report --for confederate"), "4th Texas 240 120");
        const Game plain(one.path);
        const Game secretive(other.path);
        for (const auto* sheet : {"log", "status", "briefing", "labels", "reference", "report"}) {
            const PrintRequest request{.printout = sheet, .viewer = Viewer::side("union"), .full = true};
            const auto text = paper::asPlainText(documentOf(secretive, request));
            VERIFY_CONTAINS(text, "Union copy");
            QCOMPARE(text, paper::asPlainText(documentOf(plain, request)));
            // The scenario's description names the city, which is no secret as its battery is.
            const auto ofTroops = QString(text).remove("on the road to Richmond");
            for (const auto* secret : {"Texas", "Benning", "Georgia", "Powhatan", "Dummy", "Richmond"}) {
                VERIFY_LACKS(ofTroops, secret);
            }
        }
        for (const auto* name : {"log.csv", "log.json"}) {
            QCOMPARE(readFile(saved(other, "log --full --for union", name)),
                     readFile(saved(one, "log --full --for union", name)));
        }
    }

    void everySheetPrintsForEveryScenario_data() {
        QTest::addColumn<QString>("scenario");
        for (const auto& id : QDir(":/data/scenarios").entryList()) {
            QTest::newRow(qPrintable(id)) << id;
        }
    }
    void everySheetPrintsForEveryScenario() {
        QFETCH(QString, scenario);
        const CliGame played(scenario + " --seed 1");
        played("next --skip");
        const Game game(played.path);
        const auto path = played.folder.filePath("sheet.pdf");
        auto paper = QPageSize::A4;
        for (const auto& printout : allPrintouts()) {
            paper = paper == QPageSize::A4 ? QPageSize::Letter : QPageSize::A4;
            savePrintout(game, {.printout = printout.id, .viewer = Viewer::umpire(), .paper = paper}, path);
            for (const auto& page : pdfPages(path)) {
                VERIFY_CONTAINS(page, QString::fromStdString(printout.name.text));
                QVERIFY2(page.contains(QRegularExpression("Page \\d+ of \\d+$")), qPrintable(page));
                VERIFY_LACKS(page, "{");
            }
        }
    }
};

BREVET_TEST(PrintoutTest)

} // namespace brevet::tests

#include "printout_test.moc"
