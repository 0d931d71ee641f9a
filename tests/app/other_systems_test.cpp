#include "app/library/saving.h"
#include "app/work/held_files.h"
#include "tests/support/app/cli.h"
#include "tests/support/app/pdf.h"

#include <QProcess>

#include <thread>

namespace brevet::tests {

/// What Windows, or a bare Linux, does otherwise than a developer's machine.
class OtherSystemsTest : public QObject {
    Q_OBJECT

    static QString printedByTheProgram(const QStringList& arguments, const QString& input = {},
                                       const QProcessEnvironment& more = {}) {
        auto environment = QProcessEnvironment::systemEnvironment();
        environment.insert(more);
        QProcess program;
        program.setProcessEnvironment(environment);
        program.start(BREVET_CLI, arguments);
        program.write(input.toUtf8());
        program.closeWriteChannel();
        program.waitForFinished();
        return QString::fromUtf8(program.readAllStandardOutput() + program.readAllStandardError());
    }

private Q_SLOTS:
    void namesSurviveArgumentsPathsAndPipes() {
        const QTemporaryDir folder;
        const auto path = folder.filePath("Łódź.brevet");
        printedByTheProgram({"new", path, "newbern"});
        QVERIFY(QFile::exists(path));
        printedByTheProgram({"note", path, "Łódź *"});
        printedByTheProgram({"play", path}, "note Gdańsk\r\n");
        const auto log = printedByTheProgram({"log", path});
        VERIFY_CONTAINS(log, "Łódź *\n");
        VERIFY_CONTAINS(log, "Gdańsk\n");
    }

    void aPageHasItsTextWhereTheSystemHasNoFonts() {
        const CliGame game("newbern");
        game("note Łódź");
        const auto noFonts = game.folder.filePath("fonts.conf");
        writeFile(noFonts, "<fontconfig></fontconfig>");
        QProcessEnvironment bare;
        bare.insert("FONTCONFIG_FILE", noFonts);
        const auto page = game.folder.filePath("log.pdf");
        printedByTheProgram({"log", game.path, "-o", page}, {}, bare);
        VERIFY_CONTAINS(pdfText(page), "Łódź");
    }

    void aFileThatAnotherProgramHoldsIsSavedOnceItLetsGo() {
        const QTemporaryDir folder;
        const auto path = folder.filePath("charts.toml");
        writeFile(path, "old");
        QFile held(path);
        QVERIFY(held.open(QIODevice::ReadOnly));
        const std::jthread scanner([&] {
            QThread::msleep(100);
            held.close();
        });
        saveWholeFile(path, "new");
        QCOMPARE(readFile(path), "new");
        QCOMPARE(QDir(folder.path()).entryList(QDir::Files), QStringList("charts.toml"));
    }

#ifdef Q_OS_WIN
    void namesThatWindowsWouldMisreadAreRefused() {
        const CliGame game("newbern");
        const auto named = [&](const char* name) { return quoted(game.folder.filePath(name)); };
        VERIFY_CONTAINS(game.refusal("save-as " + named("Club 7:30.brevet")), "“:”");
        VERIFY_CONTAINS(game.refusal("save-as " + named("Aux.brevet")), "“Aux”");
        VERIFY_CONTAINS(game.refusal("log -o " + named("Who wins?.txt")), "“?”");
        QCOMPARE(game.run("save-as " + named("Auxerre.brevet")).status, 0);
    }
#endif

    void waitingForAHeldFileEndsWithOneLastTry() {
        QList<bool> tries;
        untilLetGo([&](bool isLastTry) {
            tries << isLastTry;
            return false;
        });
        QVERIFY(tries.size() > 1);
        QCOMPARE(tries.indexOf(true), tries.size() - 1);
    }
};

BREVET_TEST(OtherSystemsTest)

} // namespace brevet::tests

#include "other_systems_test.moc"
