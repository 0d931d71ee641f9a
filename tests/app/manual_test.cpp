#include "tests/support/app/cli.h"

#include <QDir>
#include <QDirIterator>
#include <QRegularExpression>
#include <QScopeGuard>

namespace brevet::tests {

/// Plays the recipes and the tutorial just as the manual prints them, and follows its links.
class ManualTest : public QObject {
    Q_OBJECT

    static QString page(const QString& name) { return readFile(BREVET_SOURCE_DIR "/docs/" + name); }

    static QList<std::pair<QString, QString>> listingsIn(const QString& text) {
        static const QRegularExpression fenced("```(\\w+)\n(.*?)```", QRegularExpression::DotMatchesEverythingOption);
        QList<std::pair<QString, QString>> listings;
        for (const auto& match : fenced.globalMatch(text)) {
            listings.emplaceBack(match.captured(1), match.captured(2));
        }
        return listings;
    }

    static QStringList filesUnder(const QString& top, const QString& pattern) {
        QStringList paths;
        for (QDirIterator files(BREVET_SOURCE_DIR "/" + top, {pattern}, QDir::Files, QDirIterator::Subdirectories);
             files.hasNext();) {
            paths << QDir::cleanPath(files.next());
        }
        return paths;
    }

    static QString proseOf(const QString& path) {
        static const QRegularExpression fenced("```.*?```", QRegularExpression::DotMatchesEverythingOption);
        return QString(readFile(path)).remove(fenced);
    }

    /// The file and the anchor of each relative link or picture.
    static QList<std::pair<QString, QString>> linksIn(const QString& path) {
        static const QRegularExpression link(R"(\]\(([^):#]*)(?:#([^)]*))?\))");
        QList<std::pair<QString, QString>> links;
        const auto prose = proseOf(path);
        for (const auto& match : link.globalMatch(prose)) {
            const auto file = match.captured(1);
            links.emplaceBack(file.isEmpty() ? path : QDir::cleanPath(QFileInfo(path).dir().filePath(file)),
                              match.captured(2));
        }
        return links;
    }

    /// As GitHub makes them from the headings.
    static QStringList anchorsIn(const QString& path) {
        static const QRegularExpression heading("^#+ (.*)$", QRegularExpression::MultilineOption);
        static const QRegularExpression punctuation(R"([^\w -])", QRegularExpression::UseUnicodePropertiesOption);
        QStringList anchors;
        const auto prose = proseOf(path);
        for (const auto& match : heading.globalMatch(prose)) {
            anchors << match.captured(1).toLower().remove(punctuation).replace(' ', '-');
        }
        return anchors;
    }

    /// The path of the page's scenario with one recipe added.
    QString recipe(int number) {
        const auto sections = page("authors/recipes.md").split("\n## ");
        auto toml = listingsIn(sections.at(1)).front().second;
        for (const auto& [language, listing] : listingsIn(sections.at(number + 1))) {
            toml = listing.startsWith('[') ? toml + '\n' + listing
                                           : toml.replace("[scenario]\n", "[scenario]\n" + listing);
        }
        writeFile(folder.filePath("recipe.toml"), toml.toUtf8());
        return quoted(folder.filePath("recipe.toml"));
    }

    QTemporaryDir folder;
    const QString readme = QDir::cleanPath(BREVET_SOURCE_DIR "/README.md");

private Q_SLOTS:
    void everyLinkLeadsSomewhere() {
        QStringList broken;
        auto unusedPictures = filesUnder("docs", "*.png");
        QVERIFY(!unusedPictures.isEmpty());
        for (const auto& path : filesUnder("docs", "*.md") + QStringList{readme}) {
            for (const auto& [file, anchor] : linksIn(path)) {
                unusedPictures.removeAll(file);
                if (!QFile::exists(file) || (!anchor.isEmpty() && !anchorsIn(file).contains(anchor))) {
                    broken << QString("%1 to %2#%3").arg(path, file, anchor);
                }
            }
        }
        QVERIFY2(broken.isEmpty(), qPrintable(broken.join('\n')));
        QVERIFY2(unusedPictures.isEmpty(), qPrintable(unusedPictures.join('\n')));
    }

    void theReadmeLinksEveryPage() {
        auto unlinked = filesUnder("docs", "*.md");
        QVERIFY(!unlinked.isEmpty());
        for (const auto& [file, anchor] : linksIn(readme)) {
            unlinked.removeAll(file);
        }
        QVERIFY2(unlinked.isEmpty(), qPrintable(unlinked.join('\n')));
    }

    void theUmpiresPagesNameNoTest() {
        const auto pages = filesUnder("docs/umpires", "*.md");
        QVERIFY(!pages.isEmpty());
        for (const auto& path : pages) {
            const auto name = QRegularExpression(R"(\w+_test\b|\w+Test\b|\btests/)").match(QString(readFile(path)));
            QVERIFY2(!name.hasMatch(), qPrintable(path + " names " + name.captured()));
        }
    }

    void everyRecipePassesTheCheck() {
        for (int number = 1; number <= 10; ++number) {
            QCOMPARE(runCli("check " + recipe(number)).out, "The Camp at the Mill: no problems.\n");
        }
    }

    void campSurprise() {
        const CliGame game(recipe(1));
        game("next");
        QCOMPARE(game.due("reveille"), QStringList({"1st-ohio", "2nd-ohio"}));
        VERIFY_HAS(game("do reveille subject=2nd-ohio --dice 5,6"), "outcome=sleeps");
        game("do attach hale 1st-ohio");
        VERIFY_HAS(game("do reveille subject=1st-ohio --dice 4,4"), "outcome=wakes");
        VERIFY_CONTAINS(game.refusal("do fire 1st-ohio 3rd-texas 2"), "is asleep");
        game("next --turn");
        VERIFY_HAS(game.fields("1st-ohio"), "asleep=no");
        game.untilTime("08:00");
        // 15 of the 36 throws beat the last column's 7.
        VERIFY_HAS(game("do reveille subject=2nd-ohio --odds")["outcomes"], "wakes=5/12");
        game("set 2nd-ohio figures=9");
        VERIFY_HAS(game.fields("2nd-ohio"), "asleep=no");
        QVERIFY(game.due("reveille").isEmpty());
        game("undo");
        game("do charge 3rd-texas 2nd-ohio 2");
        VERIFY_HAS(game.fields("2nd-ohio"), "asleep=no");
    }

    void firstVolley() {
        const CliGame game(recipe(2));
        game("next");
        VERIFY_HAS(game("do fire 1st-ohio 3rd-texas 4")["values"], "firer_drm=2");
        VERIFY_HAS(game("do fire 1st-ohio 3rd-texas 4")["values"], "firer_drm=0");
        VERIFY_HAS(game("do fire 4th-horse 2nd-ohio 4")["values"], "firer_drm=0");
    }

    void points() {
        const CliGame game(recipe(3));
        game("set 1st-ohio figures=6");
        game("set 3rd-texas figures=1");
        game("set 4th-horse figures=4");
        game("set hale presence=removed");
        game("set mill-house holder=union");
        VERIFY_CONTAINS(game.text("show"), "Union 16, Confederate 9");
        game("set mill-house contested=yes");
        VERIFY_CONTAINS(game.text("show"), "Union 6, Confederate 9");
        VERIFY_HAS(game("end"), "outcome=confederate-victory");
    }

    void sealedOrders() {
        const CliGame game(recipe(4) + " approach=ridge");
        game.untilTime("07:00");
        VERIFY_HAS(game.fields("3rd-texas"), "presence=waiting");
        VERIFY_CONTAINS(game.text("log --full --for confederate"), "Ridge");
        VERIFY_LACKS(game.text("log --full --for union").toLower() + game.text("show --for union").toLower(), "ridge");
        game.untilTime("07:30");
        VERIFY_HAS(game.fields("3rd-texas"), "presence=on-table");
    }

    void brigadeBreakPoints() {
        const CliGame game(recipe(5));
        game("next");
        VERIFY_LACKS(game.text("set 1st-ohio figures=3"), "may not advance");
        VERIFY_CONTAINS(game.text("set 1st-ohio figures=2"), "Camp has lost 40% and may not advance.");
        VERIFY_CONTAINS(game.refusal("do charge 2nd-ohio 3rd-texas 2"), "Camp may not advance.");
        VERIFY_LACKS(game.text("set 2nd-ohio figures=7"), "has lost");
        VERIFY_CONTAINS(game.text("set 2nd-ohio figures=6"), "must withdraw");
    }

    void setUpTable() {
        const CliGame game(recipe(6));
        VERIFY_HAS(game("do issue-arms --odds")["outcomes"], "smoothbores=1/2 mixed=1/3 rifles=1/6");
        game("do issue-arms --dice 4");
        VERIFY_HAS(game.fields("2nd-ohio"), "weapon=mixed-musket");
    }

    void rain() {
        const CliGame game(recipe(7));
        game.untilTime("07:00");
        VERIFY_HAS(game("do fire 1st-ohio 3rd-texas 4 --odds")["outcomes"], "wet-powder=missing");
        game.untilTime("07:30");
        VERIFY_HAS(game("do fire 1st-ohio 3rd-texas 4 --odds")["outcomes"], "wet-powder=1/3");
        VERIFY_HAS(game("do fire 1st-ohio 3rd-texas 4 --dice 2"), "outcome=wet-powder");
        VERIFY_HAS(game.fields("3rd-texas"), "figures=8");
        VERIFY_HAS(game("do fire 1st-ohio 3rd-texas 4 --dice 3,6,6"), "outcome=hit");
    }

    void twilight() {
        const CliGame game(recipe(8));
        VERIFY_HAS(game.untilTime("08:30"), "visibility=null");
        VERIFY_HAS(game.fields("hale"), "benefit=2");
        VERIFY_HAS(game.untilTime("09:00"), "visibility=12");
        game.untilTime("09:30");
        VERIFY_HAS(game.fields("hale"), "benefit=1");
        VERIFY_HAS(game.fields("cobb"), "benefit=0");
    }

    void randomEvents() {
        const CliGame game(recipe(9));
        for (const auto* victim : {"Cobb", "Hale"}) {
            game("next --turn");
            game("do event-check --dice 1");
            VERIFY_HAS(game("do random-event --dice 1,3"), "outcome=stray-shot");
            VERIFY_CONTAINS(game.text(victim == QString("Cobb") ? "do stray-shot --dice 2" : "do stray-shot"), victim);
            VERIFY_HAS(game.fields(QString(victim).toLower()), "presence=removed");
        }
        game("next --turn");
        game("do event-check --dice 2");
        QVERIFY(game("due")["due"].toArray().isEmpty());
    }

    void columnNowOrLineLater() {
        const CliGame game(recipe(10));
        QCOMPARE(game.untilDue("relief-comes-up"), "07:00");
        VERIFY_CONTAINS(game.refusal("next --roll"), "needs an answer");
        game("do relief-comes-up");
        VERIFY_HAS(game.fields("5th-iowa"), "presence=on-table formation=column");
        game("undo");
        game("do relief-comes-up deploy=yes");
        VERIFY_HAS(game.fields("5th-iowa"), "presence=waiting");
        game("next --turn");
        VERIFY_HAS(game.fields("5th-iowa"), "presence=on-table formation=line");
    }

    void theTutorialCanBeFollowed() {
        const auto goBack = qScopeGuard([start = QDir::currentPath()] { QDir::setCurrent(start); });
        QDir::setCurrent(folder.path());
        QString toml;
        int commands = 0;
        for (const auto& [language, listing] : listingsIn(page("authors/tutorial.md"))) {
            if (language == u"toml") {
                toml += listing + '\n';
                writeFile("matchlock.toml", toml.toUtf8());
                continue;
            }
            Printed printed;
            for (const auto& line : listing.split('\n', Qt::SkipEmptyParts)) {
                if (line.startsWith("$ brevet-cli ")) {
                    printed = runCli(line.section(' ', 2));
                    QVERIFY2(printed.status == 0, qPrintable(line + printed.out + printed.err));
                    ++commands;
                } else {
                    VERIFY_CONTAINS(printed.out, line);
                }
            }
        }
        QCOMPARE(commands, 9);
    }
};

BREVET_TEST(ManualTest)

} // namespace brevet::tests

#include "manual_test.moc"
