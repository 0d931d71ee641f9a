#include "app/cli/verb.h"
#include "tests/support/app/cli.h"

#include <sstream>

#include <QJsonDocument>
#include <QProcess>

namespace brevet::tests {

class CommandLineTest : public QObject {
    Q_OBJECT

    static QJsonObject parsed(const QString& line) { return QJsonDocument::fromJson(line.toUtf8()).object(); }

private Q_SLOTS:
    void explainsEveryVerb() {
        const auto help = runCli("--help");
        QCOMPARE(help.status, 0);
        for (const auto& verb : allVerbs()) {
            const auto name = QString::fromStdString(verb.usage.name);
            VERIFY_CONTAINS(help.out, "\n  " + name);
            VERIFY_CONTAINS(runCli(name + " --help").out, QString::fromStdString(verb.usage.synopsis()));
        }
        VERIFY_CONTAINS(runCli("--version").out, "Brevet ");
    }

    void knowsWhenItWillDrawAPage() {
        for (const auto* line : {"log g -o x.pdf", "log g --o x.pdf", "--output=x.pdf log g", "play g"}) {
            QVERIFY2(mayDraw(splitWords(line)), line);
        }
        QVERIFY(!mayDraw(splitWords("note g play")));
    }

    void failsWhenItsAnswerIsLost() {
        std::istringstream in;
        std::ostream full(nullptr);
        std::ostringstream err;
        QCOMPARE(runCommand({"list"}, {in, full, err}), 1);
        QVERIFY(!err.str().empty());
    }

    void tellsARefusalFromAWrongCall_data() {
        QTest::addColumn<QString>("line");
        QTest::addColumn<int>("status");
        QTest::addColumn<QString>("cause");
        const QList<std::tuple<const char*, int, const char*>> cases{
            {"", 2, "Usage"},
            {"shwo GAME", 2, "Did you mean “show”?"},
            {"show", 2, "needs GAME"},
            {"show GAME extra", 2, "“extra”"},
            {"log GAME --ful", 2, "Did you mean “full”?"},
            {"log GAME --turn five", 2, "“five”"},
            {"--turn 1 show GAME", 2, "“--turn”"},
            {"do GAME", 2, "needs PROCEDURE"},
            {"do GAME morale 4 --dice", 2, "needs a value"},
            {"do GAME morale 4 gibberish", 2, "name=value"},
            {"do GAME morale 4 --modifier uphill", 2, "+1:Uphill"},
            {"next GAME --roll --skip", 2, "either"},
            {"note GAME", 2, "needs TEXT"},
            {"roll", 2, "needs EXPR"},
            {"roll 2d", 1, "“"},
            {"list nowhere", 1, "nowhere"},
            {"calc deadly-field fier", 1, "Did you mean “fire”?"},
            {"calc deadly-field impact --scale 54mm", 1, "25mm"},
            {"calc deadly-field sight 3 --time teatime", 1, "teatime"},
            {"new GAME new-market-heights", 1, "already"},
            {"show GAME --for french", 1, "french"},
            {"do GAME morale 4th-texsa", 1, "4th-texas"},
            {"do GAME morale ohio", 1, "could be any of"},
            {"do GAME morale 4 --dice 7", 1, "A d6 cannot show 7"},
            {"do GAME morale 4 --dice 1,2,3", 1, "Too many dice"},
            {"do GAME fire 4 4th-texas -3", 1, "range"},
            {"do GAME fire 4 4th-texas 30", 1, "--overrule"},
            {"do GAME move 4 --modifier +1:Road", 1, "no roll"},
            {"do GAME morale 4 --dice 6,,1", 1, "Write _"},
            {"set GAME 4 figures=-1", 1, "figures"},
            {"set GAME 4 formation=square", 1, "skirmish"},
            {"skip GAME morale 4", 1, "not due"},
            {"next GAME", 1, "Still due"},
            {"undo GAME", 1, "nothing to undo"},
            {"redo GAME", 1, "nothing to redo"},
            {"correct GAME 99", 1, "no entry 99"}};
        for (const auto& [line, status, cause] : cases) {
            QTest::addRow("[%s]", line) << line << status << cause;
        }
    }

    void tellsARefusalFromAWrongCall() {
        QFETCH(QString, line);
        QFETCH(QString, cause);
        const CliGame game("new-market-heights");
        const auto printed = runCli(line.replace("GAME", quoted(game.path)));
        QTEST(printed.status, "status");
        VERIFY_CONTAINS(printed.err, cause);
        QCOMPARE(printed.out, "");
        QCOMPARE(game("log")["entries"].toArray().size(), 1);
    }

    void listsBooksAndTheirInputs() {
        VERIFY_CONTAINS(runCli("list").out, "new-market-heights");
        const auto text = runCli("list new-market-heights").out;
        for (const auto* part : {"fire (f)", "firer.on_edge", "abatis, fraise", "expanded"}) {
            VERIFY_CONTAINS(text, part);
        }
        VERIFY_CONTAINS(text, "charge-fire");
        VERIFY_LACKS(text, "take-losses");
    }

    void rollsPlainDice() {
        VERIFY_HAS(cli("roll 2d6+4-(2d6+2) --dice 6,5,1,2")["values"], "total=10");
        VERIFY_HAS(cli("roll d100 --dice 00")["values"], "total=100");
        VERIFY_HAS(cli("roll 2d6 --odds")["values"].toObject()["total"], "2=1/36 7=1/6 10=1/12");
    }

    void readsQuickWordsAsTheLongForm_data() {
        QTest::addColumn<QString>("line");
        for (const auto* line : {"f 4 4th-texas 4.5 flank / 6 5", "f 5th-usct \"4th tex\" 4 1/2 flank --dice 6,5"}) {
            QTest::newRow(line) << line;
        }
        for (const auto* range : {"4,5", "4½", "4.5\"", "11.43cm", "11.43 cm"}) {
            QTest::newRow(range) << QString("fire range=%1 4 4th-texas flank=yes --dice=6,5").arg(range);
        }
    }

    void readsQuickWordsAsTheLongForm() {
        QFETCH(QString, line);
        const QString scenario = "new-market-heights pickets=no";
        QCOMPARE(CliGame(scenario)("do " + line),
                 CliGame(scenario)("do fire firer=5th-usct target=4th-texas range=4.5 flank=yes --dice 6,5"));
    }

    void asksWhichRoleABareWordMeans() {
        VERIFY_CONTAINS(runCli("calc deadly-field impact attacker=none defender=none disorder").err,
                        "attacker.disorder, defender.disorder");
    }

    void givesOddsWithoutChangingTheGame() {
        const CliGame game("new-market-heights");
        const auto before = game("show");
        VERIFY_HAS(game("do battery-availability salem --odds")["outcomes"], "available=1/3 unavailable=2/3");
        game("do morale 4 unit.formation=disorder --odds");
        QCOMPARE(game("show"), before);
    }

    void givesTheScoresOfASingleThrow() {
        const CliGame game("new-market-heights");
        game("next --skip");
        game("next --skip --turn");
        // The scenario releases Pond on a 1 or 2.
        const auto bands = game("do release pond-brigade --odds")["bands"].toArray();
        QCOMPARE(bands.size(), 2);
        VERIFY_HAS(bands[0], "from=1 to=2 outcome=released");
        VERIFY_HAS(bands[1], "from=3 to=6 outcome=held");
        QVERIFY(!game("do impact 5th-usct 4th-texas --odds").contains("bands"));
    }

    void logsAnOverruledRefusal() {
        const CliGame game("new-market-heights");
        game("do fire 5th-usct 4th-usct 2 --overrule --note \"Lost in the fog\"");
        VERIFY_CONTAINS(game.text("log"), "Overruled by the umpire: 5th USCT and 4th USCT are on the same side");
        VERIFY_CONTAINS(game.text("log"), "Lost in the fog");
    }

    void showsAndLogsForPeople() {
        const CliGame game("new-market-heights");
        game("note Before the start");
        game("next --roll --dice 1,6");
        game("do move 5th-usct");
        VERIFY_CONTAINS(game.text("show"), "Turn 1, 05:00: Union active\nVisibility 12\"");
        VERIFY_CONTAINS(game.text("due"), "(release subject=pond-brigade)");
        VERIFY_LACKS(game.text("log --turn 1"), "Before the start");
        VERIFY_LACKS(game.text("log"), "Allowance");
        VERIFY_CONTAINS(game.text("log --full"), "Allowance");
    }

    void answersEachLineOfPlayEvenWhenRefused() {
        const CliGame game("new-market-heights");
        const auto printed =
            runCli(game.withPath("play --json"),
                   "# set-up\r\nskip battery-availability salem\r\n\nnext\nplay\nroll 1d6 --dice 4\ndue");
        const auto lines = printed.out.trimmed().split('\n');
        QCOMPARE(lines.size(), 5);
        VERIFY_HAS(parsed(lines[0]), "entry=2");
        VERIFY_HAS(parsed(lines[1]), "status=1");
        VERIFY_HAS(parsed(lines[2]), "status=2");
        VERIFY_HAS(parsed(lines[3])["values"], "total=4");
        VERIFY_HAS(parsed(lines[4])["due"].toArray().first(), "subject=powhatan");
        QCOMPARE(printed.status, 2);
    }

    void playsThroughAPipeOneLineAtATime() {
        const CliGame game("new-market-heights");
        QProcess program;
        program.start(BREVET_CLI, {"play", game.path, "--json"});
        program.write("note Hello\n");
        QVERIFY(program.waitForReadyRead());
        VERIFY_HAS(parsed(program.readLine()), "summary=Hello entry=2");
        game("note Meanwhile");
        program.write("note Again\n");
        QVERIFY(program.waitForReadyRead());
        VERIFY_HAS(parsed(program.readLine()), "entry=4");
        program.closeWriteChannel();
        QVERIFY(program.waitForFinished());
        QCOMPARE(program.exitCode(), 0);
    }
};

BREVET_TEST(CommandLineTest)

} // namespace brevet::tests

#include "command_line_test.moc"
